// A game with two ships and an Extra stage, from its title screen.

#include "argand/game.hpp"
#include "argand/render/mark.hpp"
#include "argand/testing.hpp"
#include "player.hpp"
#include "player/hud/field_text.hpp"
#include "player/hud/text_block.hpp"
#include "player/shell/recovery.hpp"

namespace argand::app {
namespace {

constexpr SDL_Scancode key_up = SDL_SCANCODE_UP, key_down = SDL_SCANCODE_DOWN, key_left = SDL_SCANCODE_LEFT,
                       key_right = SDL_SCANCODE_RIGHT, key_z = SDL_SCANCODE_Z, key_x = SDL_SCANCODE_X;

// A ship that does nothing captures the first card, and lets the second time out.
Task two_cards(Context ctx) {
    game::Stage stage(ctx, {.title = "Cards"});
    stage.boss({}, {{.spell = "Wait", .attack = Player::idle, .seconds = 1, .survival = true},
                    {.spell = "Shoot", .attack = Player::idle, .seconds = 1}});
    co_await stage.play();
}

struct TwoShips : Player {
    TwoShips() {
        test_game.campaign.ships = {{.name = "Stock"}, {.name = "Swift", .speed = 7}};
        test_game.stages = {{{"cards", 1}, two_cards}};
        test_game.extra = {{"extra", 2}, two_cards};
        static_cast<BuiltInPatterns&>(*shell.patterns) = BuiltInPatterns(test_game);
    }

    [[nodiscard]] CardTally saved(const CardKey& card) const { return Store(box / "").history().of(card); }
    [[nodiscard]] std::int64_t best(const ScoreTable& table) const {
        return Store(box / "").scores(table).best(Difficulty::normal);
    }
};

// Whether the middle of each mark is on the field.
bool stays_within(const Canvas& canvas, cmplx field) {
    return std::ranges::all_of(
        canvas.marks(), [&](const render::Mark& mark) { return within_field(field, {mark.centre.x, mark.centre.y}); });
}

std::string repeated(std::string_view text, int times) {
    std::string whole;
    while (times-- > 0) whole += text;
    return whole;
}

}  // namespace

TEST_CASE_METHOD(TwoShips, "the chosen ship flies, has its own scores and history, and is offered next time") {
    open_title();
    tap({key_z, key_z});
    REQUIRE(reaches("Ship"));
    tap({key_right, key_z});
    REQUIRE(reaches("All clear"));
    CHECK(last_replay().rules == "Hailstorm/Swift");
    CHECK(best({"Swift"}) == last_replay().summary.score);
    CHECK(best({}) == 0);
    CHECK(saved({"Wait", "Swift"}) == CardTally{1, 1});
    CHECK(saved({"Shoot", "Swift"}) == CardTally{1, 0});
    CHECK(Store(box / "").history().tallies().size() == 2);

    tap({key_x, key_z, key_z, key_z});
    REQUIRE(reaches("All clear"));
    CHECK(saved({"Wait", "Swift"}) == CardTally{2, 2});
}

TEST_CASE_METHOD(TwoShips, "a ship that is asked for is offered first") {
    shell.open<TitleScreen>(GameOptions{.game = test_game, .ship = 1});
    tap({key_z, key_z, key_z});
    wait(1);
    shell.quit();
    CHECK(last_replay().rules == "Hailstorm/Swift");
}

TEST_CASE_METHOD(TwoShips, "the Extra stage has its own scores, and watching its replay counts no try") {
    open_title();
    tap({key_down, key_z, key_z, key_z});
    REQUIRE(reaches("Cleared"));
    CHECK(last_replay().patterns.at(0).name == "extra");
    CHECK(best({.extra = true}) == last_replay().summary.score);
    CHECK(best({}) == 0);

    tap({key_x, key_down, key_down, key_down, key_z});
    REQUIRE(reaches("Scores"));
    tap({key_right, key_right, key_right, key_right, key_z});
    REQUIRE(reaches("End of replay"));
    CHECK(saved({"Wait", "Stock"}) == CardTally{1, 1});
}

TEST_CASE_METHOD(TwoShips, "practice has the Extra stage and every ship, and its cards are counted apart") {
    open_title();
    tap({key_down, key_down, key_z, key_left, key_up, key_up, key_right, key_up, key_right, key_up, key_up, key_z});
    REQUIRE(shell.name() == "Wait");
    REQUIRE(reaches("Cleared"));
    CHECK(last_replay().patterns.at(0).name == "extra");
    CHECK(saved({"Wait", "Swift", Difficulty::hard, true}) == CardTally{1, 1});
    CHECK(Store(box / "").history().tallies().size() == 1);
}

TEST_CASE_METHOD(TwoShips, "the history shows each card's tallies in the game and in practice") {
    shell.store.save({"Wait", "Stock", Difficulty::normal, false}, {7, 2});
    shell.store.save({"Wait", "Stock", Difficulty::normal, true}, {30, 11});
    shell.store.save({"Shoot", "Swift", Difficulty::normal, false}, {1, 1});
    open_title();
    tap({key_up, key_up, key_up, key_z});
    REQUIRE(reaches("History"));
    const auto& menu = dynamic_cast<const Menu&>(shell.top());
    const MenuItem card = menu.page().items.at(menu.selected());
    CHECK(card.label == "Wait");
    CHECK(card.value == "2 / 7");
    CHECK(card.note == "11 / 30");
    CHECK(menu.page().footnote == "Cards captured: 1 of 2");
    tap({key_up, key_right});
    CHECK(menu.page().items.back().value == "1 / 1");
}

TEST_CASE_METHOD(TwoShips, "a run with another hitbox counts no card") {
    shell.open<PlayScreen>(whole_game({test_game}, {.player_spec = {.hit_radius = 1}}));
    REQUIRE(reaches("All clear"));
    CHECK(Store(box / "").history() == History{});
}

TEST_CASE_METHOD(TwoShips, "an interrupted run is saved among its own game's replays, with its ship") {
    const Store own(box / "", save_folder_name("Hailstorm"));
    Session session({*test_game.extra}, Start{}, test_game.rules(1));
    {
        Journal journal(own.journal_folder(), "Extra", session.replay());
        for (; session.frame() < 20; session.play({.left = true})) journal.append(Command{{.left = true}});
    }
    REQUIRE(has_runs_to_recover(box / ""));
    recover_runs(box / "", *shell.patterns, [](const std::string&) {});
    CHECK(read_replay(own.replays().at(0)).summary == session.summary());
    CHECK(shell.store.replays().empty());
    CHECK_FALSE(has_runs_to_recover(box / ""));
}

TEST_CASE("dialogue, cut-ins and captions of any length stay on a field of any shape") {
    const cmplx field = GENERATE(cmplx(384, 448), cmplx(1280, 720), cmplx(200, 900));
    const std::string words = repeated(GENERATE("Border of Wave ", "波と粒の境界"), GENERATE(1, 40));
    const Sprite face = bullets::star->sprite;
    GameState state;
    state.dialogue = {.left = {{words, face, colors::red, 60}},
                      .right = {{words, face, colors::blue, 60}},
                      .text = words,
                      .line_age = 60,
                      .age = 60};
    state.spell = {.name = words, .age = 60, .portrait = face};
    for (const Caption::Kind kind : {Caption::Kind::title, Caption::Kind::speech, Caption::Kind::result})
        state.captions.push_back({kind, words, words, 200, 100});
    const Canvas canvas = field_text(state, render::fit_field({0, 0, field.real(), field.imag()}, field), field);
    CHECK(canvas.marks().size() > 50);
    CHECK(stays_within(canvas, field));
}

TEST_CASE("a line of any length is whole after half a second") {
    GameState state;
    state.dialogue = {.text = repeated("word ", GENERATE(3, 100)), .age = 60};
    const auto marks_at = [&](int age) {
        state.dialogue->line_age = age;
        return field_text(state, {}, field_size).marks().size();
    };
    CHECK(marks_at(0) < marks_at(30));
    CHECK(marks_at(30) == marks_at(1000));
}

TEST_CASE("a block of text shrinks before it cuts a word, and says when it leaves some out") {
    CHECK(fit_block("An Incomprehensible Tale", {.size = 33}, {200, 400}).lines.at(1).starts_with("Incomprehensible"));
    CHECK(fit_block("Достопримечательность", {.size = 33}, {300, 400}).lines.size() == 1);
    const TextBlock crowded = fit_block(repeated("word ", 200), {.size = 33}, {200, 40});
    CHECK(crowded.height() <= 40);
    CHECK(crowded.lines.back().ends_with("…"));
}

}  // namespace argand::app
