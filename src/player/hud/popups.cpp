#include "player/hud/popups.hpp"

#include <algorithm>

#include "player/hud/style.hpp"
#include "player/words/words.hpp"

namespace argand::app {
namespace {

constexpr int popup_frames = 45;
constexpr std::size_t max_popups = 48;

}  // namespace

void Popups::observe(const GameState* game) {
    for (Popup& popup : popups_) ++popup.age;
    std::erase_if(popups_, [](const Popup& popup) { return popup.age >= popup_frames; });
    if (!game) return;
    for (const GameEvent& event : game->events) add(event, game->point_value());
}

void Popups::add(const GameEvent& event, std::int64_t full_value) {
    using enum GameEvent::Kind;
    if (event.kind == power_up) popups_.push_back({event.pos - 22.0 * I, tr("Power up"), ink::bright});
    if (event.kind == extra_life) popups_.push_back({event.pos - 34.0 * I, tr("Extra ship"), colors::pink});
    if (event.kind == extra_bomb) popups_.push_back({event.pos - 46.0 * I, tr("Extra bomb"), colors::green});
    if (event.kind == bonus && event.points != 0) add_bonus(event);
    // A shower of items would write its values over one another.
    const bool crowded = !popups_.empty() && popups_.back().age < 8;
    if (event.kind != pickup || event.points < 1000 || crowded) return;
    popups_.push_back({event.pos, grouped(event.points), event.points >= full_value ? ink::gold : ink::plain});
}

// Those that come close together are shown as their sum.
void Popups::add_bonus(const GameEvent& event) {
    auto popup = std::ranges::find_if(
        popups_, [&](const Popup& old) { return old.bonus && old.age < 10 && distance(old.pos, event.pos) < 40; });
    if (popup == popups_.end()) {
        if (popups_.size() >= max_popups) return;
        popup = popups_.insert(popup, {event.pos, "", {}, 0, 0});
    }
    const auto bounded = [](std::int64_t points) { return std::clamp(points, -Stock::max_score, Stock::max_score); };
    const std::int64_t sum = bounded(*popup->bonus + bounded(event.points));
    *popup = {popup->pos, (sum < 0 ? "" : "+") + grouped(sum), sum < 0 ? ink::alarm : ink::gold, popup->age, sum};
}

void Popups::draw(Picture& picture) const {
    for (const Popup& popup : popups_) {
        const double age = popup.age + picture.scene_lead;
        const Point at = picture.to_text_area(popup.pos) - (20 + 1.2 * age) * I;
        const Rect area = picture.text_area();
        picture.beneath_bullets.text({std::clamp(at.real(), area.x + 32, area.x + area.width - 32), at.imag()},
                                     popup.text,
                                     {.size = popup.bonus ? 9 : 7.5,
                                      .color = {popup.color, 0.9 * arrival(popup_frames - age, popup_frames)},
                                      .align = Align::centre});
    }
}

}  // namespace argand::app
