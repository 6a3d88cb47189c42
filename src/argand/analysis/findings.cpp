#include "argand/analysis/findings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "argand/analysis/tokens.hpp"
#include "argand/analysis/wording.hpp"
#include "argand/world/world.hpp"

namespace argand {
namespace {

constexpr double too_near = 12;  // Between the player's hitbox and a newborn's.

// Half a minute, or on a large field the whole seconds in which a speed of 1 crosses it.
int seconds_to_leave(cmplx field) {
    return std::max(30, static_cast<int>(std::ceil(std::max(field.real(), field.imag()) / 60)));
}

// Bullets by the line that fired them.
class Tally {
public:
    void add(const Pool& pool, const Record& record) {
        const Site site = pool.site(record);
        ++lines_.try_emplace({site.file, site.line}, 0, record.look.birth).first->second.first;
    }

    // `wording` gets their number and the birth of the first.
    void report(Finding::Kind kind, auto wording, std::vector<Finding>& findings) const {
        for (const auto& [line, tally] : lines_)
            findings.push_back({kind, line.first, line.second, wording(count_of(tally.first, "bullet"), tally.second)});
    }

private:
    std::map<std::pair<std::string, int>, std::pair<std::size_t, int>> lines_;
};

// Tallies the bullets that were born near the player since `newest`, and moves that on to the youngest.
void tally_births(const World& world, Ref& newest, Tally& tally) {
    const Pool& pool = world.bullets();
    const cmplx player = world.player().pos;
    const double limit = too_near + world.setup().player_spec.hit_radius;
    while (const Record* const next = pool.next(newest)) {
        const Record& record = *next;
        const Pose pose{pool.pos(record), pool.facing(record)};
        if (pool.harmful(record) && gap(Sweep{pool.hitbox(record), pose, pose}, player, player) < limit)
            tally.add(pool, record);
    }
}

Tally bullets_of_age(const World& world, int min_age) {
    Tally tally;
    world.bullets().for_each([&](const Record& record, cmplx /*pos*/, cmplx /*vel*/) {
        if (world.frame() - record.look.birth >= min_age) tally.add(world.bullets(), record);
    });
    return tally;
}

}  // namespace

std::string_view name_of(Finding::Kind kind) {
    constexpr std::array<std::string_view, 2> names{"born-on-player", "never-leaves"};
    return names[static_cast<std::size_t>(kind)];
}

std::string to_string(const Finding& finding) {
    const std::string place = finding.line == 0 ? finding.file : fmt::format("{}:{}", finding.file, finding.line);
    return fmt::format("{}: {}", place, finding.message);
}

std::vector<Finding> findings_in_run(const Scenario& scenario, std::string_view name) {
    World world(scenario.pattern, scenario.setup);
    Tally born_near;
    Ref newest;
    for (tally_births(world, newest, born_near); world.frame() < scenario.frames;
         tally_births(world, newest, born_near))
        world.step();
    world.params().require_known(name);

    std::vector<Finding> findings;
    born_near.report(
        Finding::Kind::born_on_player,
        [](const std::string& count, int first) {
            return fmt::format(
                "{} born on top of the player, the first on frame {}; warn with .delay, or fire from farther away",
                count, first);
        },
        findings);
    if (!scenario.setup.cull) return findings;
    const int seconds = seconds_to_leave(world.setup().field);
    bullets_of_age(world, 60 * seconds)
        .report(
            Finding::Kind::never_leaves,
            [seconds](const std::string& count, int first) {
                return fmt::format(
                    "never leaves: {} still there after {} seconds, the first fired on frame {}; give a .lifetime",
                    count, seconds, first);
            },
            findings);
    return findings;
}

bool is_demonstration(std::string_view source) {
    return std::ranges::any_of(tokens_of(source), [](const Token& token) {
        return token.is_comment() && token.text.contains("not meant to be played");
    });
}

}  // namespace argand
