// Messages are appended as text, which is some ten times as fast as building and dumping a JSON tree.

#include <algorithm>
#include <charconv>
#include <concepts>
#include <type_traits>

#include <fmt/core.h>

#include "proto/codec.hpp"

namespace noughts::proto {

namespace {

/// The end of a string that is being written. It keeps room ahead, so that adding a character is one store.
class Tail {
public:
    explicit Tail(std::string& text) : text_(&text), next_(text.data() + text.size()), end_(next_) {}
    ~Tail() { text_->erase(used()); }
    Tail(const Tail&) = delete;
    Tail& operator=(const Tail&) = delete;

    void operator+=(char character) {
        makeRoom(1);
        *next_++ = character;
    }

    void operator+=(std::string_view piece) {
        makeRoom(piece.size());
        next_ = std::ranges::copy(piece, next_).out;
    }

    void addKey(std::string_view key) {
        makeRoom(key.size() + 3);
        char* next = next_;
        *next++ = '"';
        next = std::ranges::copy(key, next).out;
        *next++ = '"';
        *next++ = ':';
        next_ = next;
    }

    void addNumber(auto number) {
        constexpr std::size_t kLongestNumber = 32;
        makeRoom(kLongestNumber);
        next_ = std::to_chars(next_, end_, number).ptr;
    }

    /// Something must have been written.
    void dropLastIf(char character) {
        if (*(next_ - 1) == character) --next_;
    }

private:
    [[nodiscard]] std::size_t used() const { return static_cast<std::size_t>(next_ - text_->data()); }

    void makeRoom(std::size_t size) {
        if (static_cast<std::size_t>(end_ - next_) < size) grow(size);
    }

    [[gnu::noinline]] void grow(std::size_t size) {
        constexpr std::size_t kStep = 512;
        const std::size_t kept = used();
        text_->resize(kept + size + kStep);
        next_ = text_->data() + kept;
        end_ = text_->data() + text_->size();
    }

    std::string* text_;
    char* next_;
    char* end_;
};

class Writer {
public:
    explicit Writer(std::string& out) : out_(out) {}

    /// Writes an object whose fields `fill` gives.
    void object(auto fill) {
        out_ += '{';
        fill();
        close('}');
    }

    template <class Struct>
    void fieldsOf(const Struct& value) {
        if constexpr (!std::is_empty_v<Struct>) Struct::fields(value, *this);
    }

    void operator()(std::string_view key, const auto& value, Range /*range*/ = {}) {
        out_.addKey(key);
        write(value);
        out_ += ',';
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
        out_.dropLastIf(',');
        out_ += bracket;
    }

    void write(std::string_view text) {
        const auto isSpecial = [](unsigned char byte) { return byte < ' ' || byte == '"' || byte == '\\'; };
        out_ += '"';
        while (true) {
            const auto plain = static_cast<std::size_t>(std::ranges::find_if(text, isSpecial) - text.begin());
            out_ += text.substr(0, plain);
            if (plain == text.size()) break;
            const char special = text[plain];
            out_ += special < ' ' ? fmt::format("\\u{:04x}", static_cast<int>(special)) : std::string{'\\', special};
            text.remove_prefix(plain + 1);
        }
        out_ += '"';
    }

    template <class Number>
        requires std::is_arithmetic_v<Number>
    void write(Number number) {
        if constexpr (std::is_same_v<Number, bool>) {
            out_ += number ? "true" : "false";
        } else {
            out_.addNumber(number);
        }
    }

    template <class Enum>
        requires std::is_enum_v<Enum>
    void write(Enum value) {
        write(nameOf(value));
    }

    void write(const RequestId& id) { out_ += id.json; }
    void write(Millis time) { write(time.count()); }

    void write(Timestamp time) {
        const auto day = std::chrono::floor<std::chrono::days>(time);
        const std::chrono::year_month_day date(day);
        const std::chrono::hh_mm_ss clock(time - day);
        const auto twoDigits = [&](auto number, std::string_view then) {
            out_ += static_cast<char>('0' + (number / 10 % 10));
            out_ += static_cast<char>('0' + (number % 10));
            out_ += then;
        };
        out_ += '"';
        twoDigits(static_cast<int>(date.year()) / 100, "");
        twoDigits(static_cast<int>(date.year()), "-");
        twoDigits(static_cast<unsigned>(date.month()), "-");
        twoDigits(static_cast<unsigned>(date.day()), "T");
        twoDigits(clock.hours().count(), ":");
        twoDigits(clock.minutes().count(), ":");
        twoDigits(clock.seconds().count(), "Z\"");
    }

    void write(Cell cell) {
        out_ += '[';
        write(cell.row);
        out_ += ',';
        write(cell.col);
        out_ += ']';
    }

    void write(const AnyMove& move) {
        write(move.cell);
        if (!move.to) return;
        out_.dropLastIf(']');
        out_ += fmt::format(",{},{}]", move.to->row, move.to->col);
    }

    void write(const Rows& rows) {
        out_ += '[';
        for (std::size_t start = 0; start < rows.cells.size(); start += rows.width) {
            out_ += '"';
            out_ += std::string_view(rows.cells).substr(start, rows.width);
            out_ += "\",";
        }
        close(']');
    }

    template <class Item>
    void write(const std::vector<Item>& items) {
        out_ += '[';
        for (const auto& item : items) {
            write(item);
            out_ += ',';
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
            out_ += "null";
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

    Tail out_;
};

void encodeFields(const auto& value, std::string& out) {
    Writer writer(out);
    writer.object([&] { writer.fieldsOf(value); });
}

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
    for (const PastGame& game : games) {
        encodeFields(game, out);
        out += '\n';
    }
}

std::string encodeMark(const Mark& mark) {
    std::string out;
    encodeFields(mark, out);
    return out;
}

}  // namespace noughts::proto
