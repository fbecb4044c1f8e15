#include "server/core/accounts/names/safe_words.hpp"

#include <algorithm>
#include <string>

#include "proto/shared/names.hpp"

namespace noughts::core {

namespace {

/// In lower case, with the letters that digits stand for.
constexpr auto kRudeWithoutVowels =
    proto::names("ass", "bch", "btch", "bdsm", "cck", "cnt", "cvm", "cvnt", "dck", "dmn", "fck", "ffs", "fgt", "fkn",
                 "fvc", "fvk", "jzz", "kkk", "knt", "kys", "ngg", "ngr", "prn", "psy", "pss", "sht", "slt", "stf",
                 "sxy", "twt", "wnk", "wtf", "xxx", "fag", "sex", "gay", "naz",
                 // Spanish, French, German, Chinese and Arabic.
                 "ctm", "hdp", "ptm", "vrg", "fdp", "mrd", "ntm", "wxr", "cnm", "mlgb", "nmsl", "tmd", "ksm", "hdlgp",
                 "hdtpm", "dllm");
/// In Chinese, 250 is an idiot.
constexpr auto kRudeNumbers = proto::names("69", "88", "250", "420", "666", "1488", "8008", "80085");

}  // namespace

bool mayReadAsWord(std::string_view code) {
    constexpr std::string_view kLetterOfDigit = "oizeasgtbg";
    const auto isLetterAt = [&](std::size_t index) { return index < code.size() && code[index] >= 'A'; };
    std::string letters;
    for (std::size_t index = 0; index < code.size(); ++index) {
        const char each = code[index];
        const bool standsForVowel = std::string_view("0134Yy").find(each) != std::string_view::npos;
        if (standsForVowel && index > 0 && isLetterAt(index - 1) && isLetterAt(index + 1)) return true;
        letters += each >= '0' && each <= '9' ? kLetterOfDigit[each - '0'] : static_cast<char>(each | 0x20);
    }
    const auto isIn = [](std::string_view text) {
        return [text](std::string_view part) { return text.find(part) != std::string_view::npos; };
    };
    return std::ranges::any_of(kRudeWithoutVowels, isIn(letters)) || std::ranges::any_of(kRudeNumbers, isIn(code));
}

bool endsInRudeNumber(std::string_view name) {
    return std::ranges::find(kRudeNumbers, name.substr(name.rfind(' ') + 1)) != kRudeNumbers.end();
}

}  // namespace noughts::core
