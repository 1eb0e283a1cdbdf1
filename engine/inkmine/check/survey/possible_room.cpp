#include <inkmine/check/survey/possible_room.hpp>

#include <utility>

namespace inkmine::check {

PossibleRoom::PossibleRoom(const Stage& stage, MemoryBudget& memory)
    : stage_{&stage}, reserved_{memory}, cells_(stage.live.size()) {
    reserved_.add(first_tracked * sizeof(Meaning) + cells_.size() * (sizeof(Forms) + 32));
    for (int live = 0; live < std::ssize(cells_); ++live) add_form(live, stage.live[live].initial.tile, {});
}

bool PossibleRoom::add_form(int live, int tile, TriggerSet made_by) {
    Forms& cell = cells_[live];
    const Traits traits = stage_->tiles[tile].traits;
    cell.always = cell.forms.empty() ? traits : cell.always & traits;
    cell.sometimes = cell.sometimes | traits;
    auto form = std::ranges::find(cell.forms, traits, &Form::traits);
    if (form == cell.forms.end()) form = cell.forms.insert(form, {traits});
    form->made_by |= made_by;

    const bool fresh = std::ranges::find(cell.tiles, tile) == cell.tiles.end();
    if (fresh) {
        reserved_.add(2 * (sizeof(Form) + sizeof tile));
        cell.tiles.push_back(tile);
    }
    if (tile != 0 && traits.has(Trait::crumbling)) add_form(live, 0, made_by);
    return fresh;
}

bool PossibleRoom::allow(int trigger) {
    bool gained = false;
    TriggerSet made_by;
    made_by.set(trigger);
    for (const CellChange& change : stage_->triggers[trigger].effects.cells) {
        const int tile = stage_->tile_left_by(change);
        change.area.for_each([&](Cell cell) {
            if (stage_->can_change(cell) && add_form(stage_->at(cell).live, tile, made_by)) gained = true;
        });
    }
    return gained;
}

std::vector<char> PossibleRoom::premises_met(const RoomState* room, TriggerSet expected) const {
    const auto could_be = [&](int live, const Form& form) {
        const bool changed = room != nullptr && room->changed.test(live);
        const Traits now =
            changed ? stage_->tiles[room->live[live].tile].traits : cells_[live].forms[0].traits;
        return form.traits == now || form.made_by.overlaps(expected) ||
               (now.has(Trait::crumbling) && form.traits == stage_->tiles[0].traits);
    };
    std::vector<char> met(premises_.size(), 1);
    met[static_cast<int>(Premise::leap)] = 0;
    const auto is_met = [&](Premise premise) { return met[static_cast<std::size_t>(premise)] != 0; };
    for (std::size_t i = first_tracked; i < premises_.size(); ++i) {
        const auto& [pairs, choice] = premises_[i];
        if (pairs.empty()) met[i] = static_cast<char>(is_met(choice.first) || is_met(choice.second));
        for (std::size_t at = 0; at < pairs.size() && met[i] != 0; at += 2) {
            met[i] = static_cast<char>(could_be(pairs[at], cells_[pairs[at]].forms[pairs[at + 1]]));
        }
    }
    return met;
}

Premise PossibleRoom::either(Premise a, Premise b) {
    if (a == b || a == Premise::none) return a;
    if (full_of_premises()) return Premise::untracked;
    const std::uint64_t key = static_cast<std::uint64_t>(a) << 32 | static_cast<std::uint64_t>(b);
    const auto [entry, fresh] = either_premises_.try_emplace(key, static_cast<Premise>(premises_.size()));
    if (fresh) {
        reserved_.add(premise_bytes);
        premises_.push_back({.either = {a, b}});
    }
    return entry->second;
}

Premise PossibleRoom::Guessing::premise() {
    if (asked_ == 0) return Premise::none;
    if (room_.full_of_premises()) return Premise::untracked;
    std::u16string pairs;
    for (std::size_t i = 0; i < asked_; ++i) pairs.append({guesses_[i].cell, guesses_[i].form});
    const auto [entry, fresh] =
        room_.form_premises_.try_emplace(pairs, static_cast<Premise>(room_.premises_.size()));
    if (fresh) {
        room_.reserved_.add(premise_bytes);
        room_.premises_.push_back({pairs});
    }
    return entry->second;
}

bool PossibleRoom::Guessing::next() {
    const auto on_last_form = [&](Guess guess) {
        return guess.form + 1U == room_.cells_[guess.cell].forms.size();
    };
    while (asked_ > 0 && on_last_form(guesses_[asked_ - 1])) --asked_;
    repeated_ = std::exchange(asked_, 0);
    if (repeated_ > 0) ++guesses_[repeated_ - 1].form;
    return repeated_ > 0;
}

}  // namespace inkmine::check
