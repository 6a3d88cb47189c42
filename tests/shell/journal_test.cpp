#include "player/store/journal.hpp"

#include "argand/testing.hpp"
#include "player.hpp"
#include "player/shell/recovery.hpp"

namespace argand::app {
namespace {

namespace fs = std::filesystem;

struct Journals : Player {
    const fs::path folder = shell.store.journal_folder();
    Session session{{test_stage}, Start{}};

    /// Plays `count` frames into a new journal.
    Journal play(int count) {
        Journal journal(folder, "Game", session.replay());
        for (int frame = 0; frame < count; ++frame) {
            const Command command{{.left = frame % 3 == 0, .fire = frame % 2 == 0}};
            session.obey(command);
            journal.append(command);
        }
        return journal;
    }
    [[nodiscard]] std::vector<fs::path> files() const { return {fs::directory_iterator(folder), {}}; }
    /// What it tells, a line for each notice.
    std::string recover(PatternSource& patterns) {
        std::string told;
        recover_runs(shell.store, patterns, [&](const std::string& notice) { told += notice + '\n'; });
        return told;
    }
    std::string recover() { return recover(*shell.patterns); }
};

}  // namespace

TEST_CASE_METHOD(Journals, "a journal that is cut anywhere gives the frames before the cut") {
    const Attachment attachment{"/a:1", std::string("c\0a3:", 5)};
    Journal journal = play(20);
    const std::size_t twenty_frames = fs::file_size(files().at(0));
    journal.append(attachment);
    journal.append(Command{.resume = true});
    std::vector<Command> played = session.replay().commands;
    played.push_back({.resume = true});
    const std::string whole = box.read(files().at(0));
    CHECK(parse_journal(whole)->commands == played);
    CHECK(parse_journal(whole)->attachments == std::vector{attachment});
    CHECK(parse_journal(whole + std::string(99, '\0'))->commands == played);
    for (std::size_t size = 0; size < whole.size(); ++size) {
        const std::size_t lost = size < twenty_frames ? (twenty_frames - size + 1) / 2 : 0;  // Two bytes a frame.
        const std::optional<JournalContents> cut = parse_journal(whole.substr(0, size));
        REQUIRE(cut.has_value() == (lost < 20));
        if (cut) REQUIRE(cut->commands == std::vector(played.begin(), played.end() - 1 - static_cast<int>(lost)));
    }
}

TEST_CASE_METHOD(Journals, "a journal is recovered once, and only when nobody holds it") {
    std::optional<Journal> journal = play(130);
    CHECK_FALSE(has_runs_to_recover(box / ""));
    CHECK(recover().empty());
    journal.reset();
    CHECK(has_runs_to_recover(box / ""));
    const std::string told = recover();
    CHECK(told == "The interrupted run is saved as " + shell.store.replays().at(0).string() + '\n');
    CHECK(last_replay().summary == session.summary());
    CHECK(last_replay().checkpoints == session.replay().checkpoints);
    CHECK(files().empty());
}

TEST_CASE_METHOD(Journals, "a journal with no frame goes without a word") {
    play(0);
    CHECK(recover().empty());
    CHECK(files().empty());
    CHECK(shell.store.replays().empty());
}

TEST_CASE_METHOD(Journals, "a journal that cannot be recovered is tried twice, and then kept") {
    play(10);
    BuiltInPatterns another_game;
    for (int attempt = 0; attempt < 2; ++attempt) CHECK(recover(another_game).ends_with("this game does not have\n"));
    CHECK(recover(another_game).ends_with(".failed to end in .journal\n"));
    CHECK_FALSE(has_runs_to_recover(box / ""));
    fs::rename(files().at(0), folder / "again.journal");
    recover();
    CHECK(last_replay().summary == session.summary());
}

TEST_CASE_METHOD(Journals, "a journal of a newer format is kept as it is") {
    box.write(folder / "new.journal", "argand journal 2\nwho knows");
    CHECK(recover().ends_with("is from a newer Argand\n"));
    CHECK(box.read(files().at(0)) == "argand journal 2\nwho knows");
}

TEST_CASE_METHOD(Journals, "a run's journal goes when its replay is saved, and stays if that fails") {
    const bool can_save = GENERATE(true, false);
    if (!can_save) box.write("replays", "not a folder");
    open_run();
    wait(25);
    CHECK(files().size() == 1);
    shell.quit();
    CHECK(files().empty() == can_save);
    if (!can_save) fs::remove(box / "replays");
    recover();
    CHECK(shell.store.replays().size() == 1);
    CHECK(last_replay().last_frame() == 25);
}

TEST_CASE_METHOD(Journals, "a run goes on when its journal cannot be made") {
    box.write("journals", "not a folder");
    open_run();
    wait(25);
    shell.quit();
    CHECK(last_replay().last_frame() == 25);
}

}  // namespace argand::app
