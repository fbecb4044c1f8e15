// The colours of client/web/src/ui/theme.css.
#pragma once

#include <array>
#include <cstdint>

namespace noughts::desktop {

/// 0xRRGGBB in the light and the dark theme. The default is invisible.
struct Colour {
    std::uint32_t light = 0;
    std::uint32_t dark = 0;
    double alpha = 0;

    [[nodiscard]] constexpr Colour faded(double to) const { return {light, dark, alpha * to}; }
    [[nodiscard]] constexpr bool shows() const { return alpha > 0; }
    bool operator==(const Colour&) const = default;
};

constexpr Colour rgb(std::uint32_t light, std::uint32_t dark) {
    return {light, dark, 1};
}

constexpr Colour rgb(std::uint32_t both) {
    return {both, both, 1};
}

/// At the start, the middle and the end.
using Gradient = std::array<Colour, 3>;

inline constexpr Colour kGold = rgb(0xf9d070);
inline constexpr Colour kBlue = rgb(0x7ba3de);
inline constexpr Colour kPaleBlue = rgb(0xa9c6f1);
inline constexpr Colour kPink = rgb(0xdf9bd0);
inline constexpr Colour kPalePink = rgb(0xebb8e0);
inline constexpr Colour kGreen = rgb(0xa7e2af);
inline constexpr Colour kOrange = rgb(0xffa45c);
inline constexpr Colour kWhite = rgb(0xffffff);
inline constexpr Colour kBlack = rgb(0x000000);
/// For words on the colours above, in either theme.
inline constexpr Colour kInk = rgb(0x1d2142);

inline constexpr Colour kNight = rgb(0x1d2142, 0x12152e);
inline constexpr Colour kCell = rgb(0x2e3462);
inline constexpr Colour kCard = rgb(0xfffdf9, 0x1e2242);
inline constexpr Colour kWell = rgb(0xf1eefa, 0x2b3059);
inline constexpr Colour kText = rgb(0x1d2142, 0xf6f4ff);
inline constexpr Colour kQuiet = rgb(0x4a4e72, 0xc5c7e4);
inline constexpr Colour kEdge = rgb(0xd5d1ea, 0x444a7d);
inline constexpr Colour kOutline = rgb(0x7a7da3, 0x8b8fbb);
inline constexpr Colour kAccent = rgb(0x4a3fb5, 0xbdd2ff);
inline constexpr Colour kAlarm = rgb(0xa8213b, 0xffb3c0);
inline constexpr Colour kAlarmWell = rgb(0xffe6ea, 0x552035);
inline constexpr Colour kWarmWell = rgb(0xfff3d3, 0x383668);
/// For the first three places.
inline constexpr std::array kMedals{kGold, rgb(0xd9dcea), rgb(0xe8b48a)};
inline constexpr Gradient kSky{rgb(0xdf9bd0, 0x55305a), rgb(0x8fc2e1, 0x24466b), rgb(0xa7e2af, 0x27573f)};

}  // namespace noughts::desktop
