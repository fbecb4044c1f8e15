// Sets text with Pango, which finds a font for any script among the system's.

#include <algorithm>
#include <map>
#include <memory>
#include <tuple>

#include "client/desktop/draw/layouts.hpp"
#include "client/desktop/language/languages.hpp"

namespace noughts::desktop {

namespace {

constexpr const char* kFamilies = "Comic Sans MS,Comic Neue,DejaVu Sans,sans-serif";
constexpr std::size_t kMostLayouts = 4000;
/// Text shrinks to this part of its size at most, and never below the size that follows.
constexpr double kMostShrunk = 0.7;
constexpr double kSmallest = 12;

template <class Object>
using Owned = std::unique_ptr<Object, decltype(&g_object_unref)>;

/// Nothing is fitted to pixels, so text takes the same room at every scale.
PangoContext* newContext() {
    PangoContext* context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t* options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
    return context;
}

/// Comic Sans runs larger than Comic Neue. This makes either fit the same boxes.
double sizeAdjustment(PangoContext* context) {
    return pango_font_map_get_family(pango_context_get_font_map(context), "Comic Sans MS") != nullptr ? 0.92 : 1;
}

/// The language decides which font has a character that several have, and which way a paragraph runs.
PangoContext* contextOf(const Language& language) {
    static std::map<std::string, Owned<PangoContext>> contexts;
    const auto [entry, isNew] = contexts.try_emplace(language.tag, nullptr, g_object_unref);
    if (isNew) {
        entry->second.reset(newContext());
        pango_context_set_language(entry->second.get(), pango_language_from_string(fontLanguage(language).c_str()));
        pango_context_set_base_dir(entry->second.get(),
                                   language.rightToLeft ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR);
    }
    return entry->second.get();
}

void setSize(PangoLayout* layout, bool bold, double size) {
    static const double kAdjustment = sizeAdjustment(pango_layout_get_context(layout));
    PangoFontDescription* font = pango_font_description_new();
    pango_font_description_set_family_static(font, kFamilies);
    pango_font_description_set_weight(font, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(font, size * kAdjustment * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    pango_layout_set_spacing(layout, pango_units_from_double(size * 0.1));
}

bool overflows(PangoLayout* layout) {
    int width = 0;
    pango_layout_get_size(layout, &width, nullptr);
    return width > pango_layout_get_width(layout);
}

/// Takes the largest size at which no word is broken, and a label keeps to its line. A word is broken as a last resort.
void shrinkToFit(PangoLayout* layout, const Text& text) {
    const double least = std::max(kSmallest, kMostShrunk * text.size);
    const auto fits = [&] { return !overflows(layout) && (!text.oneLine || pango_layout_get_line_count(layout) == 1); };
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD);
    for (double size = text.size; size > least && !fits();) {
        size = std::max(least, size - 1);
        setSize(layout, text.bold, size);
    }
    if (overflows(layout)) pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
}

PangoLayout* newLayout(const Text& text, int width) {
    PangoLayout* layout = pango_layout_new(contextOf(language()));
    setSize(layout, text.bold, text.size);
    // A sentence that starts with a name in Arabic is still an English sentence.
    pango_layout_set_auto_dir(layout, text.typed ? TRUE : FALSE);
    pango_layout_set_width(layout, width < 0 ? -1 : width * PANGO_SCALE);
    const PangoAlignment start = language().rightToLeft ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT;
    pango_layout_set_alignment(layout, text.centred ? PANGO_ALIGN_CENTER : start);
    pango_layout_set_text(layout, validUtf8(text.typed ? text.words.shown() : text.words.isolated()).c_str(), -1);
    if (text.words.isVerbatim()) {
        pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
        pango_layout_set_ellipsize(layout, text.oneLine ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
    } else if (width >= 0) {
        shrinkToFit(layout, text);
    }
    return layout;
}

}  // namespace

PangoLayout* layoutOf(const Text& text, double width) {
    using Look = std::tuple<int, double, std::array<bool, 6>, std::string>;
    static std::map<Look, Owned<PangoLayout>> layouts;
    static std::string setIn;
    if (layouts.size() > kMostLayouts || setIn != language().tag) layouts.clear();
    setIn = language().tag;
    const int whole = width >= kUnbounded ? -1 : std::max(1, static_cast<int>(width + 0.01));
    const Words& words = text.words;
    const std::array manner{text.bold,  text.centred,       text.oneLine,
                            text.typed, words.isVerbatim(), words.isTranslated()};
    const auto [entry, isNew] = layouts.try_emplace({whole, text.size, manner, words.shown()}, nullptr, g_object_unref);
    if (isNew) entry->second.reset(newLayout(text, whole));
    return entry->second.get();
}

bool isCutOff(const Text& text, double width) {
    return !text.words.isVerbatim() && pango_layout_get_wrap(layoutOf(text, width)) == PANGO_WRAP_WORD_CHAR;
}

Size measure(const Text& text, double width) {
    PangoRectangle extent;
    pango_layout_get_extents(layoutOf(text, width), nullptr, &extent);
    return {pango_units_to_double(extent.width), pango_units_to_double(extent.height)};
}

double caretX(const Text& text, std::size_t offset) {
    PangoRectangle caret;
    pango_layout_get_cursor_pos(layoutOf(text, kUnbounded), static_cast<int>(offset), &caret, nullptr);
    return pango_units_to_double(caret.x);
}

std::vector<std::size_t> caretStops(const std::string& words) {
    if (words.empty()) return {0};
    const int bytes = static_cast<int>(words.size());
    std::vector<PangoLogAttr> places(g_utf8_strlen(words.data(), bytes) + 1);
    pango_get_log_attrs(words.data(), bytes, -1, pango_language_get_default(), places.data(),
                        static_cast<int>(places.size()));
    std::vector<std::size_t> stops;
    const char* at = words.data();
    for (std::size_t i = 0; i + 1 < places.size(); ++i, at = g_utf8_find_next_char(at, words.data() + bytes)) {
        if (places[i].is_cursor_position != 0) stops.push_back(at - words.data());
    }
    stops.push_back(words.size());
    return stops;
}

std::string validUtf8(std::string_view bytes) {
    if (bytes.empty()) return {};
    const std::unique_ptr<char, decltype(&g_free)> valid(
        g_utf8_make_valid(bytes.data(), static_cast<gssize>(bytes.size())), g_free);
    return valid.get();
}

}  // namespace noughts::desktop
