#include <inkmine/import/map_layout.hpp>

#include <algorithm>

namespace inkmine::importer {
namespace {

/// How well a place suits a room, the best first.
enum class Fit { both_ways, led_to, leads_back, crowded, none };

class Map {
public:
    explicit Map(World& world) : world_{world} {}

    void lay_out() {
        put(*world_.find_room(world_.first_room()->id), {});
        while (placed_.size() < world_.rooms.size()) place_best();
        Cell corner;
        for (const Room* room : placed_)
            corner = {std::min(corner.column, room->place.column), std::min(corner.row, room->place.row)};
        for (Room* room : placed_) room->place = room->place - corner;
    }

private:
    [[nodiscard]] bool is_free(Cell place) const {
        return std::ranges::find(placed_, place, &Room::place) == placed_.end();
    }

    void put(Room& room, Cell wanted) {
        for (int reach = 0;; ++reach) {
            for (int row = reach; row >= -reach; --row) {
                for (const int side : {1, -1}) {
                    room.place = wanted + Cell{side * (reach - std::abs(row)), row};
                    if (is_free(room.place)) return placed_.push_back(&room);
                }
            }
        }
    }

    [[nodiscard]] Fit fit(const Room& from, Edge edge, const Room& room) const {
        const bool there = exit_at(from.exits, edge) == room.id,
                   back = exit_at(room.exits, opposite(edge)) == from.id;
        if (!there && !back) return Fit::none;
        if (!is_free(from.place + step_towards(edge))) return Fit::crowded;
        return there && back ? Fit::both_ways : there ? Fit::led_to : Fit::leads_back;
    }

    /// Rooms that are joined to nothing so far begin a new island below the rest.
    void place_best() {
        Room* best = nullptr;
        Fit best_fit = Fit::none;
        Cell place;
        for (const Room* room : placed_) place.row = std::max(place.row, room->place.row + 2);
        for (Room& room : world_.rooms) {
            if (std::ranges::find(placed_, &room) != placed_.end()) continue;
            if (best == nullptr) best = &room;
            for (const Room* from : placed_) {
                for (const Edge edge : all_edges) {
                    if (const Fit found = fit(*from, edge, room); found < best_fit) {
                        best = &room;
                        best_fit = found;
                        place = from->place + step_towards(edge);
                    }
                }
            }
        }
        put(*best, place);
    }

    World& world_;
    std::vector<Room*> placed_;
};

}  // namespace

void lay_out_map(World& world) {
    Map{world}.lay_out();
}

}  // namespace inkmine::importer
