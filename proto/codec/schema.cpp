// Makes the JSON Schema from what the structs say about themselves.

#include <cxxabi.h>

#include <cstdlib>
#include <memory>
#include <span>
#include <type_traits>
#include <typeinfo>

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

#include "proto/codec/server.hpp"
#include "proto/messages.hpp"

namespace noughts::proto {

namespace {

using Schema = boost::json::object;
using Array = boost::json::array;

template <class Value>
using Type = std::type_identity<Value>;

/// The C++ name, without its namespaces.
std::string nameOfType(const std::type_info& type) {
    const std::unique_ptr<char, void (*)(void*)> text(abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr),
                                                      &std::free);
    invariant(text != nullptr, "the name of a type can be read");
    const std::string_view name = text.get();
    return std::string(name.substr(name.rfind(':') + 1));
}

/// "game.take_back" gives "GameTakeBack".
std::string camelCase(std::string_view type) {
    std::string name;
    bool startsWord = true;
    for (const char each : type) {
        const bool isGap = each == '.' || each == '_';
        if (!isGap) name += startsWord ? static_cast<char>(each - 'a' + 'A') : each;
        startsWord = isGap;
    }
    return name;
}

Schema keyword(std::string_view key, boost::json::value value) {
    Schema made;
    made[key] = std::move(value);
    return made;
}

/// The keywords of both.
Schema operator|(Schema first, const Schema& second) {
    first.insert(second.begin(), second.end());
    return first;
}

Schema text(std::string_view key, std::string_view value) {
    return value.empty() ? Schema() : keyword(key, boost::json::string(value));
}

Schema described(std::string_view about) {
    return text("description", about);
}

Schema typed(std::string_view type) {
    return text("type", type);
}

Schema either(std::string_view key, const Schema& first, const Schema& second) {
    return keyword(key, Array{first, second});
}

Schema orNull(const Schema& value) {
    return either("anyOf", value, typed("null"));
}

Schema bounds(std::optional<Range> range, std::string_view lowest, std::string_view highest) {
    Schema made;
    if (range && range->min != kAnyNumber.min) made[lowest] = range->min;
    if (range && range->max != kAnyNumber.max) made[highest] = range->max;
    return made;
}

Schema listOf(const Schema& item, std::optional<Range> lengths = {}) {
    return typed("array") | keyword("items", item) | bounds(lengths, "minItems", "maxItems");
}

Schema oneOfNames(std::span<const std::string_view> all, Range range = {}) {
    Array chosen;
    for (auto index = range.min; index <= range.max && index < std::ssize(all); ++index)
        chosen.emplace_back(boost::json::string(all[index]));
    return keyword("enum", std::move(chosen));
}

/// All that a field's notes say.
struct Notes {
    std::string_view about;
    std::optional<Range> range;
    Pattern pattern;
    Named named;
    bool omitEmpty = false;
    bool isConditional = false;

    void add(const char* sentence) { about = sentence; }
    void add(Range note) { range = note; }
    void add(Pattern note) { pattern = note; }
    void add(Named note) { named = note; }
    void add(OmitEmpty /*note*/) { omitEmpty = true; }
    void add(OnlyIf /*note*/) { isConditional = true; }
};

/// The schema of an object, as it is put together.
class Properties {
public:
    void add(std::string_view key, const Schema& value, bool isRequired = true) {
        all_[key] = value;
        if (isRequired) required_.emplace_back(boost::json::string(key));
    }

    [[nodiscard]] Schema finish(std::string_view about = {}) const {
        return described(about) | typed("object") | keyword("properties", all_) |
               (required_.empty() ? Schema() : keyword("required", required_));
    }

private:
    Schema all_;
    Array required_;
};

class Generator {
public:
    template <class... Asked, class... Told>
    Schema generate(List<Asked...> /*requests*/, List<Told...> /*events*/) {
        const Schema id = define("Id", described("Chosen by the client; the one reply to a request carries it.") |
                                           keyword("type", Array{"integer", "string"}));
        // Requests come first, so that a struct that travels both ways keeps the fields that a sender may leave out.
        inRequest_ = true;
        const Schema request = define("Request", keyword("oneOf", Array{message<Asked>("Request", orNull(id))...}));
        inRequest_ = false;
        const Schema event = define("Event", keyword("oneOf", Array{message<Told>("Event", {})...}));

        Properties replies;
        (replies.add(Asked::kType, of(Type<ReplyTo<Asked>>{}, {})), ...);
        define("Replies", replies.finish("Not a message: for each type of request, the fields that its ok carries."));

        Properties ok = envelope("ok", {});
        ok.add("id", id);
        const Array sent{define("Ok", ok.finish("The result's fields stand beside these: see Replies.")),
                         define("Failure", object<Error>(envelope("error", id))), event};
        const Schema any = either("anyOf", request, define("ServerMessage", keyword("oneOf", sent)));
        return text("$schema", "https://json-schema.org/draft/2020-12/schema") | text("title", "Message") |
               described("A message of the Noughts protocol, version 1. Later releases may add fields and messages.") |
               any | keyword("$defs", definitions_);
    }

private:
    /// Gives a reference to the definition. The first under a name stays.
    Schema define(std::string_view name, const Schema& definition) {
        definitions_.emplace(name, definition);
        return text("$ref", "#/$defs/" + std::string(name));
    }

    static Properties envelope(std::string_view type, const Schema& id) {
        Properties properties;
        properties.add("type", text("const", type));
        if (!id.empty()) properties.add("id", id, false);
        return properties;
    }

    template <class Struct>
    Schema message(std::string_view suffix, const Schema& id) {
        return define(camelCase(Struct::kType).append(suffix), object<Struct>(envelope(Struct::kType, id)));
    }

    /// Adds each field that a struct lists.
    struct FieldAdder {
        Generator& generator;
        Properties& properties;

        template <class Value>
        void operator()(std::string_view key, const Value& /*value*/, auto... given) const {
            Notes notes;
            (notes.add(given), ...);
            generator.addField(properties, key, Type<Value>{}, notes);
        }
    };

    template <class Struct>
    Schema object(Properties properties = {}) {
        const Struct blank{};
        const FieldAdder adder{*this, properties};
        forEachField(blank, adder);
        return properties.finish(DescriptionOf<Struct>::kAbout);
    }

    template <class Value>
    void addField(Properties& properties, std::string_view key, Type<Value> type, const Notes& notes) {
        const bool isOnlyEverTrue = std::is_same_v<Value, bool> && notes.omitEmpty;
        addField(properties, key, isOnlyEverTrue ? keyword("const", true) : of(type, notes), notes, false);
    }

    template <class Value>
    void addField(Properties& properties, std::string_view key, Type<std::optional<Value>> /*type*/,
                  const Notes& notes) {
        addField(properties, key, of(Type<Value>{}, notes), notes, true);
    }

    void addField(Properties& properties, std::string_view key, Schema value, const Notes& notes, bool isOptional) {
        if (!notes.named.name.empty()) value = define(notes.named.name, described(notes.named.about) | value);
        if (isOptional && !notes.omitEmpty) value = orNull(value);
        const bool mayBeAbsent = notes.omitEmpty || notes.isConditional || (isOptional && inRequest_);
        properties.add(key, described(notes.about) | value, !mayBeAbsent);
    }

    static Schema of(Type<bool> /*type*/, const Notes& /*notes*/) { return typed("boolean"); }
    static Schema of(Type<std::string> /*type*/, const Notes& /*notes*/) { return typed("string"); }
    static Schema of(Type<int> /*type*/, const Notes& notes) { return of(Type<std::int64_t>{}, notes); }
    static Schema of(Type<Millis> /*type*/, const Notes& notes) { return of(Type<std::int64_t>{}, notes); }

    static Schema of(Type<std::int64_t> /*type*/, const Notes& notes) {
        const Range range = notes.range.value_or(Range{});
        if (range.min == range.max) return keyword("const", range.min);
        return typed("integer") | bounds(range, "minimum", "maximum");
    }

    static Schema of(Type<double> /*type*/, const Notes& notes) {
        return typed("number") | bounds(notes.range, "minimum", "maximum");
    }

    static Schema of(Type<Rows> /*type*/, const Notes& notes) {
        return listOf(typed("string") | text("pattern", notes.pattern.regex));
    }

    Schema of(Type<Timestamp> /*type*/, const Notes& /*notes*/) {
        return define("Timestamp", described("RFC 3339, in UTC.") | typed("string") |
                                       text("pattern", R"(^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$)"));
    }

    Schema of(Type<Cell> /*type*/, const Notes& /*notes*/) {
        return define("Cell", described("[row, col], from 0 at the top left of the whole board.") |
                                  listOf(typed("integer"), Range{2, 2}));
    }

    Schema of(Type<Move> /*type*/, const Notes& /*notes*/) {
        const Schema ofPiece = define("PieceMove", described("A move of the puzzle: [row, col, to_row, to_col].") |
                                                       listOf(typed("integer"), Range{4, 4}));
        return define("Move", either("anyOf", of(Type<Cell>{}, {}), ofPiece));
    }

    Schema of(Type<TimeControl> /*type*/, const Notes& /*notes*/) {
        return define("Time",
                      keyword("oneOf", Array{object<Fischer>(), object<Quick>(), object<Strict>(), object<ByDays>()}));
    }

    template <class Enum>
        requires std::is_enum_v<Enum>
    Schema of(Type<Enum> /*type*/, const Notes& notes) {
        if (notes.range) return oneOfNames(kNames<Enum>, *notes.range);
        return define(nameOfType(typeid(Enum)), described(kMeaning<Enum>) | oneOfNames(kNames<Enum>));
    }

    template <class Item>
    Schema of(Type<std::vector<Item>> /*type*/, const Notes& notes) {
        return listOf(of(Type<Item>{}, {}), notes.range);
    }

    template <class Value>
    Schema of(Type<std::vector<Keyed<Value>>> /*type*/, const Notes& /*notes*/) {
        return typed("object") | keyword("additionalProperties", of(Type<Value>{}, {}));
    }

    static Schema of(Type<Arguments> /*type*/, const Notes& /*notes*/) {
        return typed("object") | keyword("additionalProperties", keyword("type", Array{"string", "integer"}));
    }

    template <class Value>
    Schema of(Type<BySide<Value>> /*type*/, const Notes& /*notes*/) {
        Properties sides;
        addField(sides, "x", Type<Value>{}, {});
        if constexpr (requires { &Value::isNobody; }) {
            addField(sides, "o", Type<std::optional<Value>>{}, {.about = "Null in the puzzle."});
        } else {
            addField(sides, "o", Type<Value>{}, {});
        }
        return sides.finish();
    }

    template <Described Struct>
    Schema of(Type<Struct> /*type*/, const Notes& /*notes*/) {
        if constexpr (requires { DescriptionOf<Struct>::kSchemaName; }) {
            return define(DescriptionOf<Struct>::kSchemaName, object<Struct>());
        } else {
            return define(nameOfType(typeid(Struct)), object<Struct>());
        }
    }

    Schema definitions_;
    bool inRequest_ = false;
};

}  // namespace

std::string_view schema() {
    static const std::string kText = boost::json::serialize(Generator().generate(Requests{}, Events{}));
    return kText;
}

}  // namespace noughts::proto
