// Sessions and replays under rules that are not the shmup's.

#include "app/program.hpp"
#include "app/replay/patterns.hpp"
#include "argand/platform/files.hpp"
#include "argand/replay/envelope.hpp"
#include "game/sessions.hpp"

using namespace argand;
using namespace argand::test;

namespace {

/// A race to the right edge. A step costs a unit of fuel, and a continue buys 30 more.
class RaceRules final : public SessionRules {
public:
    explicit RaceRules(const CarriedState& state) : fuel_(state.at(0)), refills_(state.at(1)) {}

    Input before_motion(World& /*world*/, Input input) override {
        fuel_ -= input.right;
        return input;
    }
    void before_tasks(World& world) override { finished_ = world.player().pos.real() >= finish_line(world); }
    void add_to(Digest& digest) const override { digest.add(fuel_, refills_); }

    [[nodiscard]] Outcome outcome() const override {
        return finished_ ? Outcome::cleared : fuel_ == 0 ? Outcome::game_over : Outcome::playing;
    }
    [[nodiscard]] CarriedState carried() const override { return {fuel_, refills_}; }
    void resume(World& /*world*/) override { fuel_ = 30, ++refills_; }
    void summarize(Summary& summary) const override {
        summary.score = fuel_, summary.continues = static_cast<int>(refills_);
    }

private:
    // Each leg ends where its emitter stands.
    static double finish_line(World& world) { return world.context().pos().real(); }

    std::int64_t fuel_;
    std::int64_t refills_;
    bool finished_ = false;
};

/// Plain Rules, which swap left and right.
struct Mirror final : Rules {
    Input before_motion(World& /*world*/, Input input) override { return {.left = input.right, .right = input.left}; }
    void before_tasks(World& /*world*/) override {}
    void add_to(Digest& /*digest*/) const override {}
};

const RuleSet race{"race", [](const CarriedState& state) { return std::make_unique<RaceRules>(state); }};

NamedPattern leg(double finish) {
    return {{"leg"}, [finish](Context ctx) -> Task {
                ctx.emitter().set_pos(finish);
                for (;; co_await frames(10)) ctx.fire({.move = move_linear(ctx.aim())});
            }};
}

const std::vector<NamedPattern> legs{leg(200), leg(300)};

/// At 2 units a frame from x = 100, each leg takes 50 steps. The fuel runs out after 80.
Replay run_the_race() {
    const Setup setup{.field = {640, 360}, .player = {100, 300}, .player_spec = {.speed = 2, .hit_radius = 3}};
    BasicSession session(legs, Start{.setup = setup, .state = {80, 0}}, race);
    while (session.outcome() != Outcome::cleared)
        session.obey({{.right = true}, session.outcome() == Outcome::game_over});
    return session.replay();
}

const std::filesystem::path sample = "tests/golden/format2.replay";

}  // namespace

TEST_CASE("other rules carry their state from stage to stage, take a continue, and fill in the summary") {
    const Replay replay = run_the_race();
    CHECK(replay.last_frame() == 50 + 1 + 30 + 1 + 20);
    CHECK(replay.summary.outcome == Outcome::cleared);
    CHECK(replay.summary.stage == 1);
    CHECK(replay.summary.score == 10);
    CHECK(replay.summary.continues == 1);
}

TEST_CASE("a replay of other rules comes back from its file, seeks either way and verifies") {
    Session session(legs, decode_replay(encode(run_the_race())), race);
    CHECK(session.game() == nullptr);
    for (const auto& [frame, fuel] : {std::pair(61, 20), {10, 70}, {81, 0}, {51, 30}, {102, 10}}) {
        session.seek(frame);
        CHECK(session.summary().score == fuel);
    }
    CHECK(session.at_end());
    CHECK_FALSE(session.divergence());
}

TEST_CASE("a replay of other rules diverges if its starting state is altered") {
    Replay replay = run_the_race();
    ++replay.start.state[0];
    CHECK(Session(legs, replay, race).divergence() == 0);
}

TEST_CASE("plain Rules are recorded and played back too") {
    const RuleSet mirror{"mirror", [](const CarriedState& /*state*/) { return std::make_unique<Mirror>(); }};
    Session session({leg(0)}, Start{}, mirror);
    hold(session, {.left = true}, 10);
    CHECK(session.world().player().pos == cmplx(290, 500));
    CHECK(session.outcome() == Outcome::playing);
    CHECK(verifies(session, mirror));
    CHECK(mentions(complaint_of([&] { verifies(session); }), R"(rules "mirror", not "shmup")"));
}

TEST_CASE("the program says that it does not have a replay's rules") {
    Session session({app::named_pattern("spiral")}, Start{.state = {1, 0}}, race);
    Sandbox box;
    write_replay(box / "race.replay", session.replay());
    const Finished result = box.run({"argand", "replay", "race.replay", "--verify"});
    CHECK(result.status == 2);
    CHECK(mentions(result.err, R"(race.replay: the replay was played by the rules "race")"));
}

TEST_CASE("format 2 is written only for a field, a player or rules that format 1 cannot hold") {
    const auto format_of = [](const Setup& setup) { return envelope::open(encode(record(leg(0), setup, {}))).version; };
    CHECK(format_of({.seed = 3, .origin = 0, .cull = false}) == 1);
    CHECK(format_of({.field = {480, 561}}) == 2);
    CHECK(format_of({.player_spec = {.margin = 0}}) == 2);
    CHECK(format_of({.fixed_figures = {.margin = true}}) == 2);
}

TEST_CASE("the sample of format 2 opens whole, and verifies") {
    const Replay replay = read_replay(source_root() / sample);
    CHECK(replay.rules == "race");
    CHECK(replay.start.state == CarriedState{80, 0});
    CHECK(replay.start.setup.field == cmplx(640, 360));
    CHECK(replay.start.setup.player_spec == PlayerSpec{.speed = 2, .hit_radius = 3});
    Session session(legs, replay, race);
    session.seek(replay.last_frame());
    CHECK(session.outcome() == Outcome::cleared);
    CHECK_FALSE(session.divergence());
}

TEST_CASE("the reader refuses a field or a player out of range, and any cut of a body of format 2") {
    const std::string body = envelope::open(read_file(source_root() / sample, envelope::max_bytes)).body;
    const auto refusal = [](const std::string& changed) {
        return complaint_of([&] { return decode_replay(envelope::seal(changed, 2)); });
    };
    const auto with_number = [&](double old, double bad) {
        const auto bytes = [](const double& number) { return std::string(reinterpret_cast<const char*>(&number), 8); };
        return std::string(body).replace(body.find(bytes(old)), 8, bytes(bad));
    };
    CHECK(mentions(refusal(with_number(640, 63)), "damaged: the field's width"));
    CHECK(mentions(refusal(with_number(360, std::nan(""))), "damaged: the field's height"));
    CHECK(mentions(refusal(with_number(2.25, 0)), "damaged: the player's focused speed"));
    for (std::size_t at = 0; at < body.size(); ++at) REQUIRE(mentions(refusal(body.substr(0, at)), "damaged"));
}

TEST_CASE("the shmup's rules refuse a state that is not a stock") {
    CHECK(mentions(complaint_of([] { Session({leg(0)}, Start{.state = {1, 2}}); }), "9 numbers"));
    CHECK(mentions(complaint_of([] { Session({leg(0)}, Start{.state = game::to_state({.power = 500})}); }), "power"));
}
