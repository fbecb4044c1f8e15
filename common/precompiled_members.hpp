// For the one file that says `template class Precompiled<…>;`.
#pragma once

#include <array>

#include "common/precompiled.hpp"

namespace noughts {

template <class Variant>
Precompiled<Variant>::Precompiled() noexcept = default;

template <class Variant>
Precompiled<Variant>::~Precompiled() = default;

template <class Variant>
Precompiled<Variant>::Precompiled(const Variant& other) : Precompiled() {
    std::visit([this](const auto& value) { *this = value; }, other);
}

template <class Variant>
Precompiled<Variant>::Precompiled(const Precompiled& other) : Precompiled(static_cast<const Variant&>(other)) {}

template <class Variant>
Precompiled<Variant>::Precompiled(Precompiled&& other) noexcept : Precompiled() {
    *this = std::move(other);
}

template <class Variant>
Precompiled<Variant>& Precompiled<Variant>::operator=(const Precompiled& other) {
    if (this != &other) *this = Precompiled(other);
    return *this;
}

template <class Variant>
Precompiled<Variant>& Precompiled<Variant>::operator=(Precompiled&& other) noexcept {
    if (this != &other) moveIn(other.index(), std::visit([](auto& value) -> void* { return &value; }, other));
    return *this;
}

template <class Variant>
void Precompiled<Variant>::moveIn(std::size_t index, void* value) noexcept {
    static constexpr auto kMovers = []<std::size_t... Index>(std::index_sequence<Index...>) {
        return std::array{+[](Variant& to, void* from) {
            using Kind = std::variant_alternative_t<Index, Variant>;
            to.template emplace<Index>(std::move(*static_cast<Kind*>(from)));
        }...};
    }(std::make_index_sequence<std::variant_size_v<Variant>>());
    kMovers[index](*this, value);
}

}  // namespace noughts
