// Writes JSON by appending text, which is some ten times as fast as building and dumping a tree.
#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>
#include <type_traits>
#include <variant>
#include <vector>

#include "common/words.hpp"
#include "proto/games/time.hpp"
#include "proto/shared/board.hpp"
#include "proto/shared/message.hpp"

namespace noughts::proto::json {

/// The room that any number needs, in characters.
inline constexpr std::size_t kLongestNumber = 32;

/// Writes a floating-point number at `out`, and gives its end. The WebAssembly module has a definition of its own,
/// because std::to_chars needs over 100 KB of tables for this.
[[nodiscard]] char* writeFraction(char* out, double number);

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
        makeRoom(kLongestNumber);
        if constexpr (std::is_floating_point_v<decltype(number)>) {
            next_ = writeFraction(next_, number);
        } else {
            next_ = std::to_chars(next_, end_, number).ptr;
        }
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

/// Whether an optional field without a value is written as null, as the server does, or left out, as clients do.
enum class Nulls : std::uint8_t { Written, LeftOut };

/// Appends values to a string as JSON. The string is complete once the writer is destroyed.
class Writer {
public:
    explicit Writer(std::string& out, Nulls nulls = Nulls::Written) : out_(out), nulls_(nulls) {}

    /// Writes an object whose fields `fill` gives.
    void object(auto fill) {
        out_ += '{';
        fill();
        close('}');
    }

    /// Writes the fields of a message that is one of these.
    void fieldsOf(const auto& message, auto list) { proto::visit(list, message, FieldWriter{*this}); }

    template <class... Notes>
    void operator()(std::string_view key, const auto& value, Notes... notes) {
        if constexpr (kHasNote<OmitEmpty, Notes...>) {
            if (isEmpty(value)) return;
        }
        if (noteOr(OnlyIf{}, notes...).holds) member(key, value);
    }

    void write(std::string_view text) {
        const auto isSpecial = [](unsigned char byte) { return byte < ' ' || byte == '"' || byte == '\\'; };
        out_ += '"';
        while (true) {
            const auto plain = static_cast<std::size_t>(std::ranges::find_if(text, isSpecial) - text.begin());
            out_ += text.substr(0, plain);
            if (plain == text.size()) break;
            const char special = text[plain];
            constexpr std::string_view kHex = "0123456789abcdef";
            out_ += special < ' ' ? std::string{'\\', 'u', '0', '0', kHex[special / 16], kHex[special % 16]}
                                  : std::string{'\\', special};
            text.remove_prefix(plain + 1);
        }
        out_ += '"';
    }

private:
    /// A struct and no lambda, whose name would hold the whole list of types.
    struct FieldWriter {
        Writer& writer;

        void operator()(const auto& value) const { forEachField(value, writer); }
    };

    static bool isEmpty(const auto& value) {
        if constexpr (requires { value.empty(); }) {
            return value.empty();
        } else {
            return !value;
        }
    }

    void member(std::string_view key, const auto& value) {
        if constexpr (requires { value.has_value(); }) {
            if (!value && nulls_ == Nulls::LeftOut) return;
        }
        out_.addKey(key);
        write(value);
        out_ += ',';
    }

    /// Every item is followed by a comma; the last one gives way to the bracket.
    void close(char bracket) {
        out_.dropLastIf(',');
        out_ += bracket;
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

    void write(Cell cell) { write(Move(cell)); }

    void write(const Move& move) {
        out_ += '[';
        write(move.row);
        out_ += ',';
        write(move.col);
        if (move.to) {
            out_ += ',';
            write(move.to->row);
            out_ += ',';
            write(move.to->col);
        }
        out_ += ']';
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

    void write(const Arguments& arguments) {
        object([&] {
            for (const Argument& each : arguments) {
                if (const auto* text = std::get_if<std::string>(&each.value)) member(each.name, *text);
                if (const auto* number = std::get_if<std::int64_t>(&each.value)) member(each.name, *number);
            }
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

    template <Described Struct>
    void write(const Struct& value) {
        if constexpr (requires { value.isNobody(); }) {
            if (value.isNobody()) return write(std::optional<int>());
        }
        object([&] { forEachField(value, *this); });
    }

    Tail out_;
    Nulls nulls_;
};

/// Appends a described struct as an object.
void encodeFields(const auto& value, std::string& out) {
    Writer writer(out);
    writer.object([&] { forEachField(value, writer); });
}

}  // namespace noughts::proto::json
