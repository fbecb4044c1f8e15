// A variant of dozens of kinds takes seconds to compile in every file that makes, moves or ends one.
#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>
#include <variant>

namespace noughts {

template <class Kind, class... Kinds>
consteval std::size_t indexAmong(const std::variant<Kinds...>* /*variant*/) {
    std::size_t index = 0;
    return ((std::is_same_v<Kind, Kinds> || (++index, false)) || ...) ? index : std::variant_npos;
}

/// A `Variant` whose constructors, assignments and destructor are compiled in one file: the one that includes
/// precompiled_members.hpp and instantiates it. It is read like any variant.
template <class Variant>
class Precompiled : public Variant {
    template <class Kind>
    static constexpr std::size_t kIndexOf = indexAmong<Kind>(static_cast<const Variant*>(nullptr));

public:
    using Plain = Variant;

    Precompiled() noexcept;
    Precompiled(const Precompiled& other);
    Precompiled(Precompiled&& other) noexcept;
    Precompiled& operator=(const Precompiled& other);
    Precompiled& operator=(Precompiled&& other) noexcept;
    ~Precompiled();

    // NOLINTBEGIN(google-explicit-constructor): it converts as a variant does.
    Precompiled(const Variant& other);

    template <class Kind>
        requires(kIndexOf<Kind> != std::variant_npos)
    Precompiled(Kind value) : Precompiled() {
        moveIn(kIndexOf<Kind>, &value);
    }
    // NOLINTEND(google-explicit-constructor)

    template <class Kind>
        requires(kIndexOf<Kind> != std::variant_npos)
    Precompiled& operator=(Kind value) {
        moveIn(kIndexOf<Kind>, &value);
        return *this;
    }

private:
    /// `value` is of the kind with this index.
    void moveIn(std::size_t index, void* value) noexcept;
};

}  // namespace noughts
