#include "lan/qr.hpp"

#include <array>
#include <memory>

#include <qrencode.h>

namespace noughts::lan {

std::optional<QrCode> qrCode(std::string_view text) {
    constexpr int kBorder = 4;
    if (text.empty() || text.size() > kMaxQrBytes) return std::nullopt;
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> encoded(
        QRcode_encodeData(static_cast<int>(text.size()), reinterpret_cast<const unsigned char*>(text.data()), 0,
                          QR_ECLEVEL_L),
        QRcode_free);
    if (!encoded) return std::nullopt;

    QrCode code{.size = encoded->width + (2 * kBorder)};
    code.modules.resize(static_cast<std::size_t>(code.size) * code.size);
    for (int row = 0; row < encoded->width; ++row) {
        for (int column = 0; column < encoded->width; ++column) {
            code.modules[((row + kBorder) * code.size) + column + kBorder] =
                (encoded->data[(row * encoded->width) + column] & 1U) != 0;
        }
    }
    return code;
}

std::string forTerminal(const QrCode& code) {
    // Themes change the first sixteen colours, and leave these two black and white.
    constexpr std::string_view kBlackOnWhite = "\x1b[38;5;16;48;5;231m";
    constexpr std::array<std::string_view, 4> kBlocks{" ", "▀", "▄", "█"};
    std::string lines;
    for (int row = 0; row < code.size; row += 2) {
        lines += kBlackOnWhite;
        for (int column = 0; column < code.size; ++column) {
            const bool lower = row + 1 < code.size && code.isDark(row + 1, column);
            lines += kBlocks[(code.isDark(row, column) ? 1 : 0) + (lower ? 2 : 0)];
        }
        lines += "\x1b[0m\n";
    }
    return lines;
}

std::string asSvg(const QrCode& code) {
    const std::string size = std::to_string(code.size);
    std::string svg = R"(<svg xmlns="http://www.w3.org/2000/svg" shape-rendering="crispEdges" viewBox="0 0 )" + size +
                      ' ' + size + R"("><rect width="100%" height="100%" fill="#fff"/><path stroke="#000" d=")";
    for (int row = 0; row < code.size; ++row) {
        for (int column = 0; column < code.size; ++column) {
            const int start = column;
            while (column < code.size && code.isDark(row, column)) ++column;
            if (column == start) continue;
            svg += 'M' + std::to_string(start) + ' ' + std::to_string(row) + ".5h" + std::to_string(column - start);
        }
    }
    return svg + R"("/></svg>)";
}

}  // namespace noughts::lan
