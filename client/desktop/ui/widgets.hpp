// The parts that screens are made of.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "client/desktop/language/formats.hpp"
#include "client/desktop/language/messages.hpp"
#include "client/desktop/ui/text_field.hpp"
#include "client/desktop/ui/view.hpp"

namespace noughts::desktop {

View title(Words text);
View heading(Words text);
/// One bold line, such as a name.
View strong(Words text, double size = 18);
/// A centred paragraph.
View prose(Words text);
View aside(Words text, bool centred = false);
/// Nothing if there is no text.
View errorText(const Words& text);
/// An arrow that points along the text turns with the language.
View icon(std::string_view name, double side = 22, Colour colour = kText);

/// `colour` is kWell, kCard, kAlarmWell, or one of the bright ones.
View button(const Words& label, std::string_view iconName, Action action, Colour colour = kWell);
View iconButton(const Words& label, std::string_view iconName, Action action, Colour colour = kWell);
/// A large, bright button with a line of explanation.
View bigButton(const Words& label, const Words& about, std::string_view iconName, Action action, Colour colour);
/// Side by side, equally wide.
View buttons(Views each);

/// One of several, of which the chosen one wears a ring and a tick.
View option(const Words& label, bool chosen, Action choose, const View& face = {});
View options(const std::vector<Words>& labels, int chosen, const std::function<void(int)>& choose);
View toggle(const Words& label, bool on, Action flip);
/// Steps `value` through `allowed`, which ascend.
View stepper(const Words& label, int& value, const std::vector<int>& allowed);
View field(const Words& label, TextField& text, Action submit, const Words& placeholder = {}, bool first = false);
View progressBar(double done);
/// Nothing if there is no page either way.
View pager(const Action& previous, const Action& next);

View card(Views children);
/// A band inside a card.
View well(Views children);
/// A card in the middle of the window, which scrolls if it must.
View sheet(double width, Views children);

}  // namespace noughts::desktop
