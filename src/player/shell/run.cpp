#include "player/shell/run.hpp"

#include <fmt/format.h>

#include <ctime>

#include "app/play/crash_recorder.hpp"
#include "app/replay/recorder.hpp"
#include "player/hud/soundtrack.hpp"
#include "player/shell/options.hpp"
#include "player/shell/shell.hpp"
#include "player/shell/watch.hpp"

namespace argand::app {

Run::Run(Shell& shell, Plan plan)
    : shell_(shell), plan_(std::move(plan)), session_(plan_.patterns, plan_.start), view_(shell.settings(), readout()) {
    if (shell_.witness) shell_.witness->begin(plan_.title, session_.replay());
    view_.observe(session_, &shell_.speaker);
}

Readout Run::readout() const {
    Readout readout{.difficulty = plan_.start.setup.difficulty};
    if (plan_.kind == Plan::Kind::practice) readout.mode = "Practice";
    if (plan_.kind == Plan::Kind::game) readout.best = shell_.store.scores().best(readout.difficulty);
    return readout;
}

// A stray key must not throw a whole game away, so there the retry key works only in the menus.
void Run::press(const Press& press) {
    if (press.pauses) return interrupt();
    if (press.command == MenuCommand::retry && plan_.kind != Plan::Kind::game) retry()();
}

void Run::interrupt() {
    if (plan_.pilot) return;
    shell_.speaker.play(Effect::pause);
    show(&Run::pause_page);
}

void Run::step(bool covered) {
    if (covered) return;
    if (session_.frame() >= plan_.last_frame.value_or(Replay::max_frames)) return shell_.leave();
    if (session_.outcome() == Outcome::cleared) return show_result();
    if (session_.outcome() == Outcome::game_over)
        return plan_.kind == Plan::Kind::practice ? show_result() : show(&Run::continue_page);
    play({.input = plan_.pilot ? plan_.pilot(session_.world()) : shell_.controls.take()});
    shell_.speaker.play(theme_of(session_.game()));
}

void Run::play(Command command) {
    session_.obey(command);
    if (shell_.witness) shell_.witness->note(command);
    view_.observe(session_, &shell_.speaker);
}

void Run::draw(Picture& picture, bool covered) {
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
    explain(plan_.kind == Plan::Kind::game ? Action::pause : Action::retry);
    draw_legend(picture.canvas, legend);
}

void Run::show(Page (Run::*page)()) {
    shell_.open<Menu>([this, page] { return (this->*page)(); });
}

void Run::show_result() {
    finish();
    show(&Run::result_page);
}

std::function<void()> Run::retry() {
    return [this] {
        shell_.leave();
        shell_.open<Run>(plan_);
    };
}

Item Run::leave_item() {
    constexpr std::array labels{"Return to title", "Return to practice", "Quit"};
    return {labels[static_cast<std::size_t>(plan_.kind)], [this] { shell_.leave(); }};
}

Page Run::pause_page() {
    return {.title = "Paused",
            .items = {{"Resume", [this] { shell_.close(); }},
                      {"Retry", retry()},
                      {"Options", [this] { open_options(shell_); }},
                      leave_item()},
            .retry = retry()};
}

Page Run::continue_page() {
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
            .sudden = true};
}

Page Run::result_page() {
    const Stock& stock = session_.game()->stock;
    const bool cleared = session_.outcome() == Outcome::cleared;
    Page page{.title = !cleared                         ? "Game over"
                       : plan_.kind == Plan::Kind::game ? "All clear"
                                                        : "Cleared",
              .facts = {{"Score", grouped(stock.score)},
                        {"Cards captured", grouped(stock.captures)},
                        {"Graze", grouped(stock.graze)},
                        {"Ships lost", grouped(stock.misses)}},
              .items = {{"Play again", retry()}, leave_item()},
              .back = [this] { shell_.leave(); },
              .retry = retry(),
              .sudden = true};
    if (stock.continues > 0) page.facts.push_back({"Continues", grouped(stock.continues)});
    if (place_)
        page.subtitle = fmt::format("{} on {}", place_ == 1 ? "Your best score" : fmt::format("Number {}", *place_),
                                    capitalised(name_of(plan_.start.setup.difficulty)));
    const auto watch_replay = [this, file = saved_.value_or("").filename().string()] {
        shell_.open<Watch>(file, Session(plan_.patterns, session_.replay()));
    };
    if (saved_) page.items.insert(page.items.begin() + 1, {"Watch the replay", watch_replay});
    return page;
}

void Run::finish() {
    if (std::exchange(finished_, true)) return;
    if (plan_.ended) plan_.ended(session_);
    if (!plan_.pilot && session_.frame() > 0) save();
    if (shell_.witness) shell_.witness->end();
}

void Run::save() {
    Replay replay = session_.replay();
    replay.date = std::time(nullptr);
    if (const auto failure = shell_.recorder ? shell_.recorder->keep(replay) : std::nullopt) shell_.tell(*failure);
    saved_ = shell_.store.save_replay(plan_.title, encode(replay));
    if (plan_.kind == Plan::Kind::game) rank();
}

Score Run::score() const {
    const Summary summary = session_.summary();
    return {.difficulty = plan_.start.setup.difficulty,
            .points = summary.score,
            .stage = summary.stage + 1,
            .cleared = summary.outcome == Outcome::cleared || session_.game()->parts.empty(),
            .continues = summary.continues,
            .date = local_time("%Y-%m-%d")};
}

void Run::rank() {
    const auto enter = [&](Score entry) {
        if (saved_) entry.replay = saved_->filename().string();
        return shell_.store.save(entry);
    };
    const Score last = score();
    if (before_continuing_.points > last.points) enter(before_continuing_);
    if (last.points > 0 || session_.outcome() != Outcome::playing) place_ = enter(last);
}

}  // namespace argand::app
