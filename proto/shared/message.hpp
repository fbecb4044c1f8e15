// Requests, answers and events of any type. Code that only passes them on needs no feature's header.
//
// An event is a struct with a `kType`, a `kAbout` and its fields (see fields.hpp). A request also has a `kPolicy` and
// a `Reply`, and may have a `conflict()`: a sentence if its fields do not go together, and else an empty string.
// Each header ends in the lists of its requests and events, which proto/messages.hpp joins.
#pragma once

#include <algorithm>
#include <any>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "common/invariant.hpp"
#include "proto/shared/fields.hpp"

namespace noughts::proto {

/// Who may send a request. Visitors are all connections, signed in or not.
enum class Access : std::uint8_t { Visitors, SignedIn, Admins };

/// To whom a request is served, and when.
struct Policy {
    Access access = Access::SignedIn;
    bool needsNoWrite = false;  ///< It is served while the disk refuses writes.
    bool listsOthers = false;   ///< It lists players or their games, which a private server hides from strangers.
};

enum class MessageKind : std::uint8_t { Request, Answer, Event };

/// What can be known about a message without its struct. There is one for each struct.
struct MessageType {
    MessageKind kind = MessageKind::Answer;
    std::string_view name;  ///< Empty for an answer.
    Policy policy;
    bool hasPassword = false;
};

template <Described Struct>
inline constexpr MessageType kTypeOf = [] {
    MessageType type;
    if constexpr (requires { Struct::kType; }) type = {MessageKind::Event, Struct::kType};
    if constexpr (requires { Struct::kPolicy; }) {
        constexpr bool kHasPassword = requires { &Struct::password; } || requires { &Struct::newPassword; };
        type = {MessageKind::Request, Struct::kType, Struct::kPolicy, kHasPassword};
    }
    return type;
}();

template <class Struct, MessageKind Kind>
concept MessageOfKind = Described<Struct> && kTypeOf<Struct>.kind == Kind;

/// Holds one message of this kind. It is cheap to move, and copying it copies the message.
template <MessageKind Kind>
class Message {
public:
    /// A placeholder, which must be given a message before it is used.
    Message() = default;

    template <MessageOfKind<Kind> Struct>  // NOLINTNEXTLINE(google-explicit-constructor): such a struct is a message.
    Message(Struct value) : type_(&kTypeOf<Struct>), value_(std::move(value)) {}

    [[nodiscard]] const MessageType& type() const {
        invariant(type_ != nullptr, "a message is given a value before it is used");
        return *type_;
    }

    template <MessageOfKind<Kind> Struct>
    [[nodiscard]] bool is() const {
        return type_ == &kTypeOf<Struct>;
    }

    /// The message if it is a `Struct`, and else null.
    template <class Struct>
    [[nodiscard]] const Struct* as() const {
        return is<Struct>() ? std::any_cast<Struct>(&value_) : nullptr;
    }
    template <class Struct>
    [[nodiscard]] Struct* as() {
        return is<Struct>() ? std::any_cast<Struct>(&value_) : nullptr;
    }

    /// The message, which must be a `Struct`. Throws std::bad_any_cast otherwise.
    template <MessageOfKind<Kind> Struct>
    [[nodiscard]] const Struct& get() const& {
        return std::any_cast<const Struct&>(value_);
    }
    template <MessageOfKind<Kind> Struct>
    [[nodiscard]] Struct& get() & {
        return std::any_cast<Struct&>(value_);
    }
    template <MessageOfKind<Kind> Struct>
    [[nodiscard]] Struct get() && {
        return std::move(get<Struct>());
    }

private:
    const MessageType* type_ = nullptr;
    std::any value_;
};

/// Any request.
using Request = Message<MessageKind::Request>;
/// The fields of any `ok`, or an Error.
using Answer = Message<MessageKind::Answer>;
/// Any event.
using Event = Message<MessageKind::Event>;

/// The fields of the `ok` that answers a request of this type.
template <class Asked>
using ReplyTo = typename Asked::Reply;

struct Done {
    static constexpr std::string_view kAbout = "An ok with no fields.";
};

/// A request's `id` as JSON text, ready to be sent back. Empty if the request had none.
struct RequestId {
    std::string json;
};

/// An answer, and the id of its request.
struct Reply {
    RequestId id;
    Answer answer;
};

/// Types of messages.
template <class... Structs>
struct List {};

/// @cond
template <class... Left, class... Right>
List<Left..., Right...> operator+(List<Left...> left, List<Right...> right);

template <class Return, class Struct, class Held, class Use>
Return callWith(Held& message, const Use& use) {
    return use(message.template get<Struct>());
}
/// @endcond

/// One List with the types of all these.
template <class... Lists>
using Joined = decltype((Lists{} + ...));

/// Calls `use` with the struct that `message` holds, which must be in the list.
template <class Return = void, class... Structs, class Held, class Use>
Return visit(List<Structs...> /*list*/, Held& message, const Use& use) {
    static constexpr std::array kTypes{&kTypeOf<Structs>...};
    static constexpr std::array kCalls{&callWith<Return, Structs, Held, Use>...};
    const auto* found = std::ranges::find(kTypes, &message.type());
    invariant(found != kTypes.end(), "every message is in the list at the end of its header");
    return kCalls[found - kTypes.begin()](message, use);
}

}  // namespace noughts::proto
