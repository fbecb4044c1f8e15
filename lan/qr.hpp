// QR codes.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace noughts::lan {

inline constexpr std::size_t kMaxQrBytes = 200;

/// A square of modules, with the light border that readers need. Draw it black on white in every theme.
struct QrCode {
    int size = 0;
    std::vector<bool> modules;  ///< Row by row.

    [[nodiscard]] bool isDark(int row, int column) const { return modules[(row * size) + column]; }
};

/// Empty if the text is empty or over kMaxQrBytes. It takes about a millisecond at most.
[[nodiscard]] std::optional<QrCode> qrCode(std::string_view text);

/// Lines of half blocks that set their own colours, so that they read on any background.
[[nodiscard]] std::string forTerminal(const QrCode& code);

[[nodiscard]] std::string asSvg(const QrCode& code);

}  // namespace noughts::lan
