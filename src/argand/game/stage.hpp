#pragma once

#include <string>
#include <vector>

#include "argand/assets/stock.hpp"
#include "argand/game/scoring.hpp"
#include "argand/game/ship.hpp"
#include "argand/world/context.hpp"

/// The words for writing a stage. A pattern that uses any of them is played by the shmup's rules.
namespace argand::game {

/// The items that something leaves when it is shot down.
struct Drops {
    int power = 0;
    int points = 0;
    int lives = 0;
    int bombs = 0;

    /// Items of your own type. One that is derived from a stock item also does what that does.
    struct Own {
        TypeRef type = gear::item;
        int count = 0;
    } own{};
};

/// Something to shoot down. The stock ship deals 150 damage a second at the least power, and 240 at the most.
struct Enemy {
    TypeRef type = actors::drone;
    Place pos{};
    Move move = Shot().move;  ///< The type's, unless given.
    std::optional<Color> color{};
    int health = 10;
    Drops drops{.points = 1};
    Steps steps{};
    BodyTask task = nullptr;  ///< What it does while it lives.
    double scale = 1;
    Sprite sprite{};  ///< In place of the type's. It stands upright.
};

/// An actor that stops the player's shots and hurts to touch. It goes when it is shot down or has left the field.
Actor enemy(Context ctx, const Enemy& kind, Site site = {});

/// Of the enemies on the field; a dead handle if there is none.
[[nodiscard]] Actor nearest_enemy(Context ctx, cmplx point, Site site = {});

/// One health bar of a boss. When it ends, so do its tasks, its bullets and the actors that it made.
struct Phase {
    std::string spell{};                ///< A name makes it a spell card.
    Task (*attack)(Context) = nullptr;  ///< Its emitter is the boss.
    int health = 3000;
    int seconds = 40;
    Place place{};          ///< Where the boss goes first: a quarter of the way down the middle, unless given.
    bool survival = false;  ///< It cannot be shot down, only outlasted.
    Drops drops{.power = 4, .points = 8};
    BackdropName background{};  ///< Behind this card, in place of the boss's.
    Sprite portrait{};          ///< For this card's cut-in, in place of the boss's.
};

struct Boss {
    std::string name = "Boss";
    TypeRef type = actors::boss_a;
    std::optional<Color> color{};
    double scale = 1;
    std::string greeting{};  ///< Said on arrival.
    std::string farewell{};  ///< Said in defeat.
    /// Plays while it is there. Unless given, a mid-boss leaves the stage's on, and a last boss has a stock theme.
    std::optional<MusicName> music{};
    detail::Character who{};    ///< Its name and its sprite, if it has them, take the place of those above.
    BackdropName background{};  ///< Behind its cards. Unless given, a stock figure is laid over the stage's.
};

struct Setting {
    std::string heading{};  ///< Small, above the title.
    std::string title{};
    Background background = Background::tide;
    std::optional<MusicName>
        music{};  ///< A stock theme that suits the background, unless given. `MusicName()` is silence.
    /// These two replace the game's for this stage. A stage that names a ship must begin on frame 0.
    std::optional<Ship> ship{};
    std::optional<Scoring> scoring{};
};

/// A plan of waves and bosses. Since it is laid out before it is played, any part can be practised or checked alone.
class Stage {
public:
    Stage(Context ctx, const Setting& setting, Site site = {});

    /// Adds a part that lasts until `script` and its children have returned, and then for up to 10 seconds more while
    /// enemies are on the field.
    void waves(const std::string& name, Task (*script)(Context), Site site = {});
    /// Adds a part for each phase.
    void boss(const Boss& boss, const std::vector<Phase>& phases, Site site = {});
    /// Adds a conversation, which is not a part, and is left out of practice. If a boss comes next, it is there
    /// already, as the script's emitter; so is one that comes just before, which then leaves.
    void talk(Task (*script)(Context), Site site = {});

    /// Plays the parts in order, and the stage is cleared. It declares the parameters "from" and "to", which count
    /// parts, and "card", which counts spell cards and chooses that one alone.
    Task play(Site site = {}) const;

private:
    struct Scene {
        Task (*script)(Context) = nullptr;
        Boss boss{};
        std::vector<Phase> phases{};
        std::vector<Task (*)(Context)> talks_before{};
        Site site;
    };

    [[nodiscard]] MusicName music() const;
    Task play_boss(const Scene& scene, int first_part, int skipped, int count, bool with_talks) const;

    Context ctx_;
    Setting setting_;
    std::vector<Scene> scenes_;
    std::vector<Task (*)(Context)> talks_after_;  // Those after the last scene so far.
};

/// Where a point of the default field lies when that is stretched to fit another. A point off the field keeps its
/// distance from the edge.
[[nodiscard]] cmplx fit_to_field(cmplx field, cmplx point);
[[nodiscard]] inline cmplx fit_to_field(Context ctx, cmplx point) { return fit_to_field(ctx.field_size(), point); }

/// Sends the emitter gliding to a nearby place in the upper field. It takes about a second.
void wander(Context ctx);

/// Shows large words in the middle of the field, with a small heading above them.
void announce(Context ctx, const std::string& heading, const std::string& text, Duration duration = 180);

}  // namespace argand::game
