// From a saved file's bytes to text. No I/O.
#pragma once

#include <string>
#include <string_view>

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include "common/basics.hpp"

namespace noughts::ops {

struct FileText {
    std::string utf8;  ///< Without a byte-order mark.
};

/// The text, or sentences that say what to do. `encoding` is a name such as UTF-8 or windows-1251.
[[nodiscard]] inline Result<FileText, std::string> textOf(std::string_view bytes, const std::string& encoding) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer converter(ucnv_open(encoding.c_str(), &status));
    if (converter.isNull() != 0) return tl::unexpected("No encoding is called " + encoding + ". One is windows-1252.");
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): it is given the size.
    const icu::UnicodeString units(bytes.data(), static_cast<int>(bytes.size()), converter.getAlias(), status);
    if (U_FAILURE(status) != 0 || units.indexOf(u'\0') >= 0) {
        return tl::unexpected("This is not text in " + encoding +
                              ". Save the list as CSV in UTF-8 (in Excel: File, Save As, CSV UTF-8), or name its "
                              "encoding, such as --encoding windows-1252 or --encoding utf-16.");
    }
    FileText text;
    units.tempSubString(units.charAt(0) == u'\ufeff' ? 1 : 0).toUTF8String(text.utf8);
    return text;
}

}  // namespace noughts::ops
