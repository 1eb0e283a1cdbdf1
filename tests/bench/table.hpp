#pragma once
#include "measure.hpp"

#include <optional>
#include <string>

namespace inkmine::bench {

struct Column {
    std::string name;
    bool tenfold = false;  ///< Whether its input is ten times the size of that in the column before.
};

/// The costs of several kinds of work on several inputs. Each has a limit, and must grow no faster than its
/// input.
class Table {
public:
    /// What ten times the input may cost. It leaves room for caches and noise; a quadratic cost gives 100.
    static constexpr double most_growth = 15;

    /// Figures below `noise` count as that much when growth is judged.
    Table(std::string title, std::vector<Column> columns, double noise)
        : title_{std::move(title)}, columns_{std::move(columns)}, noise_{noise} {}

    /// A cell that is given several figures keeps the greatest.
    void add(std::string_view name, std::size_t column, double value, double limit) {
        auto row = std::ranges::find(rows_, name, &Row::name);
        if (row == rows_.end())
            row = rows_.insert(row, Row{std::string{name}, limit, Cells(columns_.size())});
        row->cells[column] = std::max(value, row->cells[column].value_or(value));
    }

    /// Rows that meet their targets are left out unless `all` is set.
    void print(Report& report, bool all = true) const {
        fmt::print("\n{:<32}", title_);
        for (const Column& column : columns_) fmt::print(" {:>8}", column.name);
        fmt::print(" {:>8}\n", "target");
        for (const Row& row : rows_) {
            const std::string faults = faults_of(row);
            report.require(faults.empty());
            if (!all && faults.empty()) continue;
            fmt::print("{:<32}", row.name);
            for (const auto& cell : row.cells)
                fmt::print(" {:>8}", cell ? fmt::format("{:.1f}", *cell) : "-");
            fmt::print(" {:>8}{}\n", row.limit, faults);
        }
    }

    [[nodiscard]] std::size_t size() const { return rows_.size(); }

private:
    using Cells = std::vector<std::optional<double>>;
    struct Row {
        std::string name;
        double limit = 0;
        Cells cells;
    };

    [[nodiscard]] std::string faults_of(const Row& row) const {
        std::string faults;
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            const double value = row.cells[i].value_or(0);
            if (value > row.limit) faults += "  MISSED in " + columns_[i].name;
            if (columns_[i].tenfold &&
                value > most_growth * std::max(noise_, row.cells[i - 1].value_or(value)))
                faults += "  GROWS TOO FAST in " + columns_[i].name;
        }
        return faults;
    }

    std::string title_;
    std::vector<Column> columns_;
    double noise_;
    std::vector<Row> rows_;
};

}  // namespace inkmine::bench
