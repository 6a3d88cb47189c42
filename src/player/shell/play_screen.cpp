#include "player/shell/play_screen.hpp"

#include <fmt/format.h>

#include <ctime>

#include "argand/assets/sound_names.hpp"
#include "argand/platform/environment.hpp"
#include "player/hud/soundtrack.hpp"
#include "player/shell/options_menu.hpp"
#include "player/shell/replay_screen.hpp"
#include "player/shell/shell.hpp"

namespace argand::app {

PlayScreen::PlayScreen(Shell& shell, RunSpec spec)
    : shell_(shell),
      spec_(std::move(spec)),
      session_(spec_.patterns, spec_.start, spec_.rules),
      view_(shell.settings(), readout()) {
    begin_journal();
    view_.observe(session_, &shell_.speaker);
}

Readout PlayScreen::readout() const {
    Readout readout{.difficulty = spec_.start.setup.difficulty};
    if (spec_.kind == RunSpec::Kind::practice) readout.mode = "Practice";
    if (spec_.ranked) readout.best = shell_.store.scores().best(readout.difficulty);
    return readout;
}

// A stray key must not throw a whole game away, so there the retry key works only in the menus.
void PlayScreen::press(const Press& press) {
    if (press.pauses) return interrupt();
    if (press.command == MenuCommand::retry && spec_.kind != RunSpec::Kind::game) retry()();
}

bool PlayScreen::is_out_of_frames() const { return session_.frame() >= spec_.last_frame.value_or(Replay::max_frames); }

void PlayScreen::interrupt() {
    if (spec_.pilot || is_out_of_frames()) return;
    shell_.speaker.play(menu_sounds::pause);
    show(&PlayScreen::pause_page);
}

void PlayScreen::step(bool covered) {
    if (covered) return;
    if (is_out_of_frames()) return shell_.leave();
    if (session_.outcome() == Outcome::cleared) return show_result();
    if (session_.outcome() == Outcome::game_over)
        return spec_.kind == RunSpec::Kind::practice ? show_result() : show(&PlayScreen::continue_page);
    play({.input = spec_.pilot ? spec_.pilot(session_.world()) : shell_.controls.take()});
    shell_.speaker.play(music_of(session_.game()));
}

void PlayScreen::play(Command command) {
    session_.obey(command);
    write_journal(command);
    view_.observe(session_, &shell_.speaker);
}

void PlayScreen::begin_journal() try {
    if (!spec_.pilot && !shell_.store.journal_folder().empty())
        journal_.emplace(shell_.store.journal_folder(), spec_.title, session_.replay());
} catch (const Error& failure) {
    shell_.tell(fmt::format("A crash would lose this run: {}", failure.what()));
}

// A file that this frame was the first to read goes before its command.
void PlayScreen::write_journal(Command command) try {
    if (!journal_) return;
    for (const Attachment& attachment : shell_.patterns->attachments(attachments_written_)) {
        ++attachments_written_;
        journal_->append(attachment);
    }
    journal_->append(command);
} catch (const Error& failure) {
    shell_.tell(fmt::format("A crash would lose the rest of this run: {}", failure.what()));
}

void PlayScreen::draw(Picture& picture, bool covered) {
    std::optional<Input> next;
    // With no lead, nothing of the next step shows, so its input can wait until the step is due.
    if (!covered) next = picture.lead > 0 ? shell_.controls.commit_movement() : Input{};
    view_.draw(picture, session_, next);
    std::vector<Legend> legend;
    const auto explain = [&](Action action) {
        legend.push_back({shell_.button_for(action), std::string(name_of(action))});
    };
    if (session_.game()) std::ranges::for_each(std::array{Action::fire, Action::bomb}, explain);
    explain(Action::focus);
    explain(spec_.kind == RunSpec::Kind::game ? Action::pause : Action::retry);
    draw_legend(picture, legend);
}

void PlayScreen::show(MenuPage (PlayScreen::*page)()) {
    shell_.open<Menu>([this, page] { return (this->*page)(); });
}

void PlayScreen::show_result() {
    finish();
    show(&PlayScreen::result_page);
}

std::function<void()> PlayScreen::retry() {
    return [this] {
        shell_.leave();
        shell_.open<PlayScreen>(spec_);
    };
}

MenuItem PlayScreen::leave_item() {
    constexpr std::array labels{"Return to title", "Return to practice", "Quit"};
    return {labels[static_cast<std::size_t>(spec_.kind)], [this] { shell_.leave(); }};
}

MenuPage PlayScreen::pause_page() {
    return {.title = "Paused",
            .items = {{"Resume", [this] { shell_.close(); }},
                      {"Retry", retry()},
                      {"Options", [this] { open_options(shell_); }},
                      leave_item()},
            .retry = retry()};
}

MenuPage PlayScreen::continue_page() {
    const auto resume = [this] {
        shell_.close();
        if (score().points > before_continuing_.points) before_continuing_ = score();
        play({.resume = true});
    };
    const auto give_up = [this] {
        shell_.close();
        show_result();
    };
    return {.title = "Continue?",
            .subtitle = "Your last ship is lost",
            .items = {{.label = "Continue", .accept = resume, .hint = "Fresh ships; the score starts again"},
                      {.label = "Give up", .accept = give_up, .hint = "The score and the replay are saved"}},
            .back = give_up,
            .retry = retry(),
            .interrupts_play = true};
}

MenuPage PlayScreen::result_page() {
    const Summary summary = session_.summary();
    const bool cleared = session_.outcome() == Outcome::cleared;
    MenuPage page{.title = !cleared                            ? "Game over"
                           : spec_.kind == RunSpec::Kind::game ? "All clear"
                                                               : "Cleared",
                  .figures = {{"Score", grouped(summary.score)},
                              {"Graze", grouped(static_cast<std::int64_t>(summary.grazes))},
                              {"Ships lost", grouped(static_cast<std::int64_t>(summary.hits))}},
                  .items = {{"Play again", retry()}, leave_item()},
                  .back = [this] { shell_.leave(); },
                  .retry = retry(),
                  .interrupts_play = true};
    if (const GameState* game = session_.game())
        page.figures.insert(page.figures.begin() + 1, {"Cards captured", grouped(game->stock.captures)});
    if (summary.continues > 0) page.figures.push_back({"Continues", grouped(summary.continues)});
    if (spec_.kind == RunSpec::Kind::game && !spec_.ranked) page.subtitle = "Not ranked: another field or player";
    if (place_)
        page.subtitle = fmt::format("{} on {}", place_ == 1 ? "Your best score" : fmt::format("Number {}", *place_),
                                    capitalised(name_of(spec_.start.setup.difficulty)));
    const auto watch = [this, file = saved_.value_or("").filename().string()] {
        shell_.open<ReplayScreen>(
            file, std::make_unique<SessionPlayback>(Session(spec_.patterns, session_.replay(), spec_.rules)));
    };
    if (saved_) page.items.insert(page.items.begin() + 1, {"Watch the replay", watch});
    return page;
}

void PlayScreen::finish() {
    if (std::exchange(finished_, true)) return;
    if (spec_.ended) spec_.ended(session_);
    if (!spec_.pilot && session_.frame() > 0) save();
    // If the replay could not be written, the next start tries again.
    if (journal_ && (saved_ || session_.frame() == 0)) journal_->remove();
    journal_.reset();
}

void PlayScreen::save() {
    Replay replay = session_.replay();
    replay.date = std::time(nullptr);
    if (const auto failure = shell_.patterns->keep_sources(replay)) shell_.tell(*failure);
    saved_ = shell_.store.save_replay(spec_.title, encode(replay));
    if (spec_.ranked) rank();
}

Score PlayScreen::score() const {
    const Summary summary = session_.summary();
    const bool in_ending = session_.game() && session_.game()->parts.empty();
    return {.difficulty = spec_.start.setup.difficulty,
            .points = summary.score,
            .stage = summary.stage + 1,
            .cleared = summary.outcome == Outcome::cleared || in_ending,
            .continues = summary.continues,
            .date = local_time("%Y-%m-%d")};
}

void PlayScreen::rank() {
    const auto enter = [&](Score entry) {
        if (saved_) entry.replay = saved_->filename().string();
        return shell_.store.save(entry);
    };
    const Score last = score();
    if (before_continuing_.points > last.points) enter(before_continuing_);
    if (last.points > 0 || session_.outcome() != Outcome::playing) place_ = enter(last);
}

}  // namespace argand::app
