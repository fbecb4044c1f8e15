#include "server/app/operator/encoding.hpp"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

namespace noughts::app::ops {

namespace {

std::string decoded(std::string_view bytes, const char* encoding) {
    std::string text;
    icu::UnicodeString(bytes.data(), static_cast<int>(bytes.size()), encoding).toUTF8String(text);
    return text;
}

/// What a byte-order mark says, or else the zero beside an ASCII character of UTF-16. Null if neither is there.
const char* evidentEncoding(std::string_view bytes) {
    UErrorCode status = U_ZERO_ERROR;
    if (bytes.starts_with("\xef\xbb\xbf") || bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) {
        return ucnv_detectUnicodeSignature(bytes.data(), static_cast<int>(bytes.size()), nullptr, &status);
    }
    const auto zero = bytes.find('\0');
    if (zero == std::string_view::npos || bytes.size() % 2 != 0) return nullptr;
    return zero % 2 == 0 ? "UTF-16BE" : "UTF-16LE";
}

}  // namespace

Result<FileText, std::string> textOf(std::string_view bytes, const std::string& encoding) {
    const std::string saveAsCsv = "Save the list as CSV (in Excel: File, Save As, CSV UTF-8), and import that file.";
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xd0\xcf\x11\xe0")) {
        return tl::unexpected("This is a workbook, such as .xlsx, .xls or .ods. " + saveAsCsv);
    }
    FileText text;
    if (!encoding.empty()) {
        UErrorCode status = U_ZERO_ERROR;
        const icu::LocalUConverterPointer known(ucnv_open(encoding.c_str(), &status));
        if (known.isNull() != 0) return tl::unexpected("No encoding is called " + encoding + ". One is windows-1251.");
        text.utf8 = decoded(bytes, encoding.c_str());
    } else if (const char* evident = evidentEncoding(bytes)) {
        text.utf8 = decoded(bytes, evident);
    } else {
        text.guessed = decoded(bytes, "UTF-8") != bytes;
        text.utf8 = text.guessed ? decoded(bytes, "windows-1252") : std::string(bytes);
    }
    if (text.utf8.starts_with("\ufeff")) text.utf8.erase(0, std::string_view("\ufeff").size());
    if (text.utf8.ends_with('\x1a')) text.utf8.pop_back();  // DOS's end of file.
    if (text.utf8.find('\0') != std::string::npos || bytes.starts_with("%PDF") || bytes.starts_with("{\\rtf")) {
        return tl::unexpected("This is no plain text. " + saveAsCsv);
    }
    return text;
}

}  // namespace noughts::app::ops
