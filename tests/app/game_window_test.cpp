// A game's folder, in the parts of the program that draw.

#include "app/play/author_patterns.hpp"
#include "app/small_game.hpp"
#include "argand/platform/environment.hpp"

using namespace argand;
using namespace argand::test;
namespace fs = std::filesystem;

TEST_CASE_METHOD(SmallGame, "a journal of a game names its assets, and is recovered after the folder has gone") {
    set_environment("XDG_CACHE_HOME", fs::path(std::getenv("ARGAND")).replace_filename("test-cache"));
    set_environment("XDG_DATA_HOME", *this / "home/data");
    app::JournalContents journal;
    Summary played;
    {
        app::AuthorPatterns patterns;
        const app::Selection selection = patterns.load(folder, {});
        const game::LoadedGame& game = *selection.loaded.game;
        Session session({game.stages[0]}, practice_only(2, game.setup()), game.rules(1));
        journal.opening = session.replay();
        journal.commands.assign(200, {.input = {.left = true, .fire = true}});
        for (const Command command : journal.commands) session.obey(command);
        played = session.summary();
        journal.attachments = patterns.attachments(0);
    }
    REQUIRE(journal.attachments.size() == 2);
    CHECK_FALSE(journal.attachments[1].bytes.contains("PNG"));
    fs::remove_all(folder);

    const Replay replay = app::AuthorPatterns().recover(journal);
    CHECK(replay.summary == played);
    CHECK(replay.rules == "Moon/Fan");
    write_replay(*this / "saved.replay", replay);
    CHECK(has(run({"argand", "replay", "saved.replay", "--verify"}).out, "verified frames=200 "));
}
