#include "player/shell/play_screen.hpp"

#include <fmt/format.h>

#include <ctime>

#include "argand/assets/sound_names.hpp"
#include "argand/platform/environment.hpp"
#include "player/hud/soundtrack.hpp"
#include "player/shell/options_menu.hpp"
#include "player/shell/replay_screen.hpp"
#include "player/shell/shell.hpp"
#include "player/words/words.hpp"

namespace argand::app {

PlayScreen::PlayScreen(Shell& shell, RunSpec spec)
    : shell_(shell),
      spec_(std::move(spec)),
      session_(spec_.patterns, spec_.start, spec_.rules),
      view_(shell.settings(), readout()) {
    if (spec_.history_ship && !spec_.pilot)
        cards_.emplace(shell.store, CardKey{"", *spec_.history_ship, spec_.start.setup.difficulty,
                                            spec_.kind == RunSpec::Kind::practice});
    begin_journal();
    observe();
}

void PlayScreen::observe() {
    view_.observe(session_, &shell_.speaker);
    if (!cards_ || !session_.game()) return;
    cards_->observe(*session_.game());
    view_.readout().card_history = captures_of_tries(cards_->tally());
}

Readout PlayScreen::readout() const {
    Readout readout{.difficulty = spec_.start.setup.difficulty, .extra = spec_.table.extra};
    if (spec_.kind == RunSpec::Kind::practice) readout.mode = translatable("Practice");
    if (spec_.ranked) readout.best = shell_.store.scores(spec_.table).best(readout.difficulty);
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
    observe();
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
    view_.readout().dialogue_keys = fmt::format("{}  {}      {}  {}", shell_.button_for(Action::fire), tr("next"),
                                                shell_.button_for(Action::focus), tr("skip"));
    view_.draw(picture, session_, next);
    draw_legend(picture, legend());
}

std::vector<Legend> PlayScreen::legend() const {
    const auto key = [&](Action action, std::string use) { return Legend{shell_.button_for(action), std::move(use)}; };
    const Legend focus = key(Action::focus, tr("focus"));
    const Legend leave =
        spec_.kind == RunSpec::Kind::game ? key(Action::pause, tr("pause")) : key(Action::retry, tr("retry"));
    if (!session_.game()) return {leave, focus};
    return {key(Action::fire, tr("fire")), focus, key(Action::bomb, tr("bomb")), leave};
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
    constexpr std::array labels{translatable("Return to title"), translatable("Return to practice"),
                                translatable("Quit")};
    return {tr(labels[static_cast<std::size_t>(spec_.kind)]), [this] { shell_.leave(); }};
}

MenuPage PlayScreen::pause_page() {
    return {.title = translatable("Paused"),
            .items = {{tr("Resume"), [this] { shell_.close(); }},
                      {tr("Retry"), retry()},
                      {tr("Options"), [this] { open_options(shell_); }},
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
    return {.title = translatable("Continue?"),
            .subtitle = tr("Your last ship is lost"),
            .items = {{.label = tr("Continue"), .accept = resume, .hint = tr("Fresh ships; the score starts again")},
                      {.label = tr("Give up"), .accept = give_up, .hint = tr("The score and the replay are saved")}},
            .back = give_up,
            .retry = retry(),
            .interrupts_play = true};
}

const char* PlayScreen::result_title() const {
    if (session_.outcome() != Outcome::cleared) return translatable("Game over");
    return spec_.kind == RunSpec::Kind::game && !spec_.table.extra ? translatable("All clear")
                                                                   : translatable("Cleared");
}

std::string PlayScreen::ranking() const {
    if (spec_.kind == RunSpec::Kind::game && !spec_.ranked) return tr("Not ranked: another field or player");
    if (!place_) return "";
    const std::string difficulty = label_of(spec_.start.setup.difficulty);
    return place_ == 1 ? tr("Your best score on {difficulty}", {{"difficulty", difficulty}})
                       : tr("Number {place} on {difficulty}", {{"place", *place_}, {"difficulty", difficulty}});
}

std::vector<MenuFigure> PlayScreen::result_figures() const {
    const Summary summary = session_.summary();
    std::vector<MenuFigure> figures{{tr("Score"), grouped(summary.score)}};
    if (const GameState* game = session_.game())
        figures.push_back({tr("Cards captured"), grouped(game->stock.captures)});
    figures.push_back({tr("Graze"), grouped(static_cast<std::int64_t>(summary.grazes))});
    figures.push_back({tr("Ships lost"), grouped(static_cast<std::int64_t>(summary.hits))});
    if (summary.continues > 0) figures.push_back({tr("Continues"), grouped(summary.continues)});
    return figures;
}

MenuPage PlayScreen::result_page() {
    MenuPage page{.title = result_title(),
                  .subtitle = ranking(),
                  .figures = result_figures(),
                  .items = {{tr("Play again"), retry()}, leave_item()},
                  .back = [this] { shell_.leave(); },
                  .retry = retry(),
                  .interrupts_play = true};
    const auto watch = [this, file = saved_.value_or("").filename().string()] {
        shell_.open<ReplayScreen>(
            file, std::make_unique<SessionPlayback>(Session(spec_.patterns, session_.replay(), spec_.rules)));
    };
    if (saved_) page.items.insert(page.items.begin() + 1, {tr("Watch the replay"), watch});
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
    return {.difficulty = spec_.start.setup.difficulty,
            .points = summary.score,
            .stage = summary.stage + 1,
            .cleared = summary.outcome == Outcome::cleared || is_in_ending(session_),
            .continues = summary.continues,
            .date = local_time("%Y-%m-%d")};
}

void PlayScreen::rank() {
    const auto enter = [&](Score entry) {
        if (saved_) entry.replay = saved_->filename().string();
        return shell_.store.save(entry, spec_.table);
    };
    const Score last = score();
    if (before_continuing_.points > last.points) enter(before_continuing_);
    if (last.points > 0 || session_.outcome() != Outcome::playing) place_ = enter(last);
}

}  // namespace argand::app
