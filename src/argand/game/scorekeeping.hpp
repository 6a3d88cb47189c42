#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "argand/game/stage.hpp"
#include "argand/game/state.hpp"

// What a game's own rules are written with. Where no ship flies, as in `argand check`, no event ever comes.
namespace argand::game {

/// `co_await` it for the next event of one kind. A task that waits again at once misses none, however many a frame has.
class [[nodiscard(ARGAND_DROPPED_WAIT)]] NextEvent {
public:
    /// `type` is the key of the only type that counts, with those derived from it.
    NextEvent(Context ctx, GameEvent::Kind kind, std::optional<std::uint64_t> type, Site site);

    static bool await_ready() { return false; }
    bool await_suspend(std::coroutine_handle<Promise> coroutine);
    GameEvent await_resume() const;

private:
    Context ctx_;
    GameEvent::Kind kind_;
    std::optional<std::uint64_t> type_;
    Site site_;
    std::uint64_t task_ = 0;
};

NextEvent next_graze(Context ctx, Site site = {});
/// An enemy is shot down; or one of this type, or of a type derived from it.
NextEvent next_kill(Context ctx, Site site = {});
NextEvent next_kill(Context ctx, TypeRef enemy, Site site = {});
NextEvent next_pickup(Context ctx, Site site = {});
NextEvent next_pickup(Context ctx, TypeRef item, Site site = {});
/// The ship is hit. A bomb may yet save it.
NextEvent next_hit(Context ctx, Site site = {});
/// The ship is lost.
NextEvent next_miss(Context ctx, Site site = {});
NextEvent next_bomb(Context ctx, Site site = {});
NextEvent next_capture(Context ctx, Site site = {});

/// The player's lives, bombs, power and score.
ARGAND_NO_DANGLING [[nodiscard]] const Stock& stock(Context ctx, Site site = {});
/// The points show at `pos`, if that is given.
void add_score(Context ctx, std::int64_t points, Place pos = {}, Site site = {});
/// Lets items fall from a place, or else from the emitter.
void drop(Context ctx, const Drops& drops, Place pos = {}, Site site = {});

/// A number of the game's own, which starts at 0 and is carried from stage to stage.
ARGAND_NO_DANGLING [[nodiscard]] std::int64_t& counter(Context ctx, const std::string& name, Site site = {});

/// Shows a gauge in the HUD to the end of the stage, in place of any with that name. There may be four.
void show_gauge(Context ctx, const GameState::Gauge& gauge, Site site = {});

}  // namespace argand::game
