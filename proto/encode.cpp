// Messages are appended as text, which is some ten times as fast as building and dumping a JSON tree.

#include <array>
#include <charconv>
#include <concepts>
#include <type_traits>

#include <fmt/core.h>

#include "proto/codec.hpp"

namespace noughts::proto {

namespace {

class Writer {
public:
    explicit Writer(std::string& out) : out_(&out) {}

    /// Writes an object whose fields `fill` gives.
    void object(auto fill) {
        *out_ += '{';
        fill();
        close('}');
    }

    template <class Struct>
    void fieldsOf(const Struct& value) {
        if constexpr (!std::is_empty_v<Struct>) Struct::fields(value, *this);
    }

    void operator()(std::string_view key, const auto& value, Range /*range*/ = {}) {
        *out_ += '"';
        *out_ += key;
        *out_ += "\":";
        write(value);
        *out_ += ',';
    }

    void operator()(std::string_view key, const auto& value, OmitEmpty /*omit*/) {
        if (value) (*this)(key, value);
    }

    void operator()(std::string_view key, Cell cell, GoingTo<const std::optional<Cell>> going) {
        (*this)(key, AnyMove(cell, *going.to));
    }

    void operator()(std::string_view key, const std::vector<Cell>& cells, GoingTo<const std::vector<Cell>> going) {
        if (going.to->empty()) {
            (*this)(key, cells);
        } else {
            (*this)(key, joined(cells, *going.to));
        }
    }

private:
    /// Every item is followed by a comma; the last one gives way to the bracket.
    void close(char bracket) {
        if (out_->back() == ',') out_->pop_back();
        *out_ += bracket;
    }

    void write(std::string_view text) {
        *out_ += '"';
        for (const char character : text) {
            if (character == '"' || character == '\\') *out_ += '\\';
            if (static_cast<unsigned char>(character) < ' ') {
                *out_ += fmt::format("\\u{:04x}", static_cast<int>(character));
            } else {
                *out_ += character;
            }
        }
        *out_ += '"';
    }

    template <class Number>
        requires std::is_arithmetic_v<Number>
    void write(Number number) {
        if constexpr (std::is_same_v<Number, bool>) {
            *out_ += number ? "true" : "false";
        } else {
            std::array<char, 32> digits;  // NOLINT(cppcoreguidelines-pro-type-member-init): to_chars fills it.
            out_->append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
        }
    }

    template <class Enum>
        requires std::is_enum_v<Enum>
    void write(Enum value) {
        write(nameOf(value));
    }

    void write(const RequestId& id) { *out_ += id.json; }
    void write(Millis time) { write(time.count()); }

    void write(Timestamp time) {
        const auto day = std::chrono::floor<std::chrono::days>(time);
        const std::chrono::year_month_day date(day);
        const std::chrono::hh_mm_ss clock(time - day);
        *out_ += fmt::format("\"{:04}-{:02}-{:02}T{:02}:{:02}:{:02}Z\"", static_cast<int>(date.year()),
                             static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                             clock.hours().count(), clock.minutes().count(), clock.seconds().count());
    }

    void write(Cell cell) {
        *out_ += '[';
        write(cell.row);
        *out_ += ',';
        write(cell.col);
        *out_ += ']';
    }

    void write(const AnyMove& move) {
        write(move.cell);
        if (!move.to) return;
        out_->pop_back();
        *out_ += fmt::format(",{},{}]", move.to->row, move.to->col);
    }

    void write(const Rows& rows) {
        *out_ += '[';
        for (std::size_t start = 0; start < rows.cells.size(); start += rows.width) {
            *out_ += '"';
            out_->append(rows.cells, start, rows.width);
            *out_ += "\",";
        }
        close(']');
    }

    template <class Item>
    void write(const std::vector<Item>& items) {
        *out_ += '[';
        for (const auto& item : items) {
            write(item);
            *out_ += ',';
        }
        close(']');
    }

    template <class Value>
    void write(const std::vector<Keyed<Value>>& members) {
        object([&] {
            for (const auto& [key, value] : members) (*this)(key, value);
        });
    }

    template <class Value>
    void write(const std::optional<Value>& value) {
        if (value) {
            write(*value);
        } else {
            *out_ += "null";
        }
    }

    template <class Value>
    void write(const BySide<Value>& both) {
        object([&] {
            (*this)("x", both.x);
            (*this)("o", both.o);
        });
    }

    void write(const TimeControl& time) {
        std::visit([&](const auto& kind) { write(kind); }, time);
    }

    template <class Struct>
        requires requires(const Struct& value, Writer& writer) { Struct::fields(value, writer); }
    void write(const Struct& value) {
        if constexpr (std::derived_from<Struct, Sitter>) {
            if (value.user.name.empty()) return write(std::optional<int>());
        }
        object([&] { fieldsOf(value); });
    }

    std::string* out_;
};

}  // namespace

void encode(const Reply& reply, std::string& out) {
    Writer writer(out);
    writer.object([&] {
        writer("type", std::string_view(std::holds_alternative<Error>(reply.answer) ? "error" : "ok"));
        if (!reply.id.json.empty()) writer("id", reply.id);
        std::visit([&](const auto& answer) { writer.fieldsOf(answer); }, reply.answer);
    });
}

void encode(const Event& event, std::string& out) {
    Writer writer(out);
    writer.object([&] {
        std::visit(
            [&]<class Kind>(const Kind& each) {
                writer("type", Kind::kType);
                writer.fieldsOf(each);
            },
            event);
    });
}

void encodeBody(const Answer& answer, std::string& out) {
    Writer writer(out);
    writer.object([&] { std::visit([&](const auto& each) { writer.fieldsOf(each); }, answer); });
}

void encodeLines(const std::vector<PastGame>& games, std::string& out) {
    Writer writer(out);
    for (const PastGame& game : games) {
        writer.object([&] { writer.fieldsOf(game); });
        out += '\n';
    }
}

std::string encodeMark(const Mark& mark) {
    std::string out;
    Writer writer(out);
    writer.object([&] { writer.fieldsOf(mark); });
    return out;
}

}  // namespace noughts::proto
