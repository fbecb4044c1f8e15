#include "client/desktop/language/formats.hpp"

#include <memory>
#include <stdexcept>

#include <unicode/coll.h>
#include <unicode/datefmt.h>
#include <unicode/listformatter.h>
#include <unicode/measfmt.h>
#include <unicode/measure.h>
#include <unicode/numfmt.h>

#include "client/desktop/language/languages.hpp"

namespace noughts::desktop {

namespace {

/// These are slow to make, so each locale's are kept.
struct Formats {
    explicit Formats(const std::string& name) : locale(name.c_str()) {
        if (status > U_ZERO_ERROR || !date) throw std::runtime_error("ICU has no formats for the locale " + name + '.');
        collator->setAttribute(UCOL_NUMERIC_COLLATION, UCOL_ON, status);
    }

    icu::Locale locale;
    UErrorCode status = U_ZERO_ERROR;
    std::unique_ptr<icu::NumberFormat> number{icu::NumberFormat::createInstance(locale, status)};
    std::unique_ptr<icu::DateFormat> date{
        icu::DateFormat::createDateTimeInstance(icu::DateFormat::kMedium, icu::DateFormat::kShort, locale)};
    std::unique_ptr<icu::ListFormatter> list{icu::ListFormatter::createInstance(locale, status)};
    std::unique_ptr<icu::Collator> collator{icu::Collator::createInstance(locale, status)};
    icu::MeasureFormat wide{locale, UMEASFMT_WIDTH_WIDE, status};
    icu::MeasureFormat narrow{locale, UMEASFMT_WIDTH_NARROW, status};
};

const Formats& formatsOf(const std::string& locale) {
    static std::map<std::string, Formats> kept;
    return kept.try_emplace(locale, locale).first->second;
}

/// `write` is given a locale's formats, and the text to add to.
std::string writtenIn(const std::string& locale, const auto& write) {
    icu::UnicodeString wide;
    write(formatsOf(locale), wide);
    std::string text;
    return wide.toUTF8String(text);
}

Words written(const auto& write) {
    return Words(writtenIn(localeName(), write), writtenIn("en", write), Words::Origin::Language);
}

using Amounts = std::vector<std::pair<std::int64_t, icu::MeasureUnit>>;

Words measured(icu::MeasureFormat Formats::* width, const Amounts& amounts) {
    UErrorCode status = U_ZERO_ERROR;
    std::vector<icu::Measure> measures;
    measures.reserve(amounts.size());
    for (const auto& [count, unit] : amounts) measures.emplace_back(icu::Formattable(count), unit.clone(), status);
    return written([&](const Formats& formats, icu::UnicodeString& text) {
        icu::FieldPosition unused;
        (formats.*width).formatMeasures(measures.data(), std::ssize(measures), text, unused, status);
    });
}

}  // namespace

Words figureOf(std::int64_t number) {
    return written([&](const Formats& formats, icu::UnicodeString& text) { formats.number->format(number, text); });
}

Words dayAndTime(std::chrono::sys_seconds moment) {
    const UDate millis = static_cast<UDate>(moment.time_since_epoch().count()) * 1000;
    return written([&](const Formats& formats, icu::UnicodeString& text) { formats.date->format(millis, text); });
}

Words lengthInWords(std::chrono::minutes time) {
    using namespace std::chrono_literals;
    using Unit = icu::MeasureUnit;
    if (time < 2h) return measured(&Formats::wide, {{time.count(), Unit::getMinute()}});
    Amounts amounts = time < 24h ? Amounts{{time / 1h, Unit::getHour()}, {time % 1h / 1min, Unit::getMinute()}}
                                 : Amounts{{time / 24h, Unit::getDay()}, {time % 24h / 1h, Unit::getHour()}};
    if (amounts.back().first == 0) amounts.pop_back();
    return measured(&Formats::wide, amounts);
}

Words lengthInBrief(std::chrono::minutes time) {
    using namespace std::chrono_literals;
    using Unit = icu::MeasureUnit;
    if (time < 1h) return measured(&Formats::narrow, {{time.count(), Unit::getMinute()}});
    if (time < 24h)
        return measured(&Formats::narrow, {{time / 1h, Unit::getHour()}, {time % 1h / 1min, Unit::getMinute()}});
    const auto hours = std::chrono::ceil<std::chrono::hours>(time);
    return measured(&Formats::narrow, {{hours / 24h, Unit::getDay()}, {hours % 24h / 1h, Unit::getHour()}});
}

Words listOf(const std::vector<Words>& items) {
    const auto listedIn = [&](const std::string& locale, const auto& textOf) {
        std::vector<icu::UnicodeString> parts;
        parts.reserve(items.size());
        for (const Words& item : items) parts.push_back(icu::UnicodeString::fromUTF8(std::invoke(textOf, item)));
        return writtenIn(locale, [&](const Formats& formats, icu::UnicodeString& text) {
            UErrorCode status = U_ZERO_ERROR;
            formats.list->format(parts.data(), std::ssize(parts), text, status);
        });
    };
    return Words(listedIn(localeName(), &Words::isolated), listedIn("en", &Words::english), Words::Origin::Language);
}

bool sortsBefore(const std::string& one, const std::string& another) {
    UErrorCode status = U_ZERO_ERROR;
    return formatsOf(localeName()).collator->compareUTF8(one, another, status) == UCOL_LESS;
}

}  // namespace noughts::desktop
