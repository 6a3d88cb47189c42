#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "analysis/failure.hpp"
#include "app/program.hpp"
#include "argand/audio/instruments.hpp"
#include "argand/audio/mixer.hpp"
#include "argand/audio/speaker.hpp"
#include "argand/audio/themes.hpp"
#include "argand/base/files.hpp"
#include "argand/testing.hpp"
#include "listening.hpp"

namespace argand::app {
namespace {

constexpr std::array themes{Theme::title, Theme::tide,    Theme::lattice, Theme::nebula,
                            Theme::duel,  Theme::eclipse, Theme::ending};

std::vector<Sample> listen(Mixer& mixer, double seconds) {
    std::vector<Sample> samples(static_cast<std::size_t>(seconds * sample_rate) / Mixer::block * Mixer::block);
    mixer.render(samples);
    return samples;
}

std::vector<double> pitches_of(const Music& music, const Patch& patch) {
    std::vector<double> pitches;
    for (const Note& note : music.notes)
        if (note.patch == &patch) pitches.push_back(note.pitch);
    return pitches;
}

}  // namespace

TEST_CASE("every tuned instrument sounds concert A at 440 Hz") {
    using namespace instruments;
    const Patch* patch = GENERATE(&piano, &bell, &flute, &reed, &brass, &strings, &harp, &bass);
    Mixer mixer;
    mixer.play(Music{{{.patch = patch, .pitch = 69}}, 10});
    const std::vector<Sample> sound = listen(mixer, 0.8);
    for (const double neighbour : {415.3, 466.2, 220.0}) CHECK(strength(sound, 440) > 3 * strength(sound, neighbour));
}

TEST_CASE("notation gives the pitches and times that a musician would read") {
    const Phrase phrase{"Am,C", "a4/4 - c#5/2 bb3/6 |"};
    const Music music = arrange(
        120, {{.phrase = phrase, .groove = {.bass = "0...1...2...3..."}, .lead = &instruments::flute, .bars = 1}});
    CHECK(music.seconds == 2);
    CHECK(pitches_of(music, instruments::flute) == std::vector<double>{69, 73, 58});
    CHECK(pitches_of(music, instruments::bass) == std::vector<double>{33, 36, 43, 48});
    CHECK(std::ranges::find(music.notes, 73, &Note::pitch)->start == 1);
    CHECK_THROWS_WITH(arrange(120, {{.phrase = {"C", "c4/15 |"}, .lead = &instruments::flute, .bars = 1}}),
                      "bar 1 has the wrong length");
}

TEST_CASE("every theme lasts over a minute, and plays at a moderate level") {
    const Music music = compose(GENERATE(from_range(themes)));
    CHECK(music.seconds > 60);
    Mixer mixer;
    mixer.play(music);
    const std::vector<Sample> sound = listen(mixer, 3);
    CHECK(level(sound) > 0.03);
    CHECK(level(sound) < 0.3);
}

TEST_CASE("music loops, and rings out when it is replaced") {
    Mixer mixer;
    mixer.play(Music{{{.patch = &instruments::bass, .length = 0.2}}, 0.5});
    const double first = level(listen(mixer, 1));
    CHECK(level(listen(mixer, 1)) > 0.9 * first);
    mixer.play(Music{});
    listen(mixer, 0.5);
    CHECK(level(listen(mixer, 0.5)) < 1e-5);
}

TEST_CASE("every effect is heard, and ends") {
    Mixer mixer;
    mixer.play(static_cast<Effect>(GENERATE(range<std::size_t>(0, effect_count))), 0);
    CHECK(peak(listen(mixer, 1)) > 0.01);
    listen(mixer, 3.5);
    CHECK(peak(listen(mixer, 0.1)) < 0.001);
}

TEST_CASE("a thousand shots on one frame are as loud as one") {
    Mixer one, many;
    one.play(Effect::shot, 0);
    for (int shot = 0; shot < 1000; ++shot) many.play(Effect::shot, 0);
    CHECK(level(listen(many, 0.2)) == level(listen(one, 0.2)));
}

TEST_CASE("all effects at once do not clip, and volume 0 is silent") {
    const float volume = GENERATE(0.F, 1.F);
    Mixer mixer;
    mixer.set({volume, volume});
    mixer.play(compose(Theme::duel));
    for (std::size_t effect = 0; effect < effect_count; ++effect) mixer.play(static_cast<Effect>(effect), 0);
    const double loudest = peak(listen(mixer, 1));
    CHECK(loudest <= volume + 1e-9);
    CHECK(loudest >= volume / 2);
}

TEST_CASE("an effect on the left is heard on the left") {
    Mixer mixer;
    mixer.play(Effect::thud, -1);
    const std::vector<Sample> sound = listen(mixer, 0.2);
    CHECK(std::ranges::max(sound, {}, &Sample::left).left > 0.05);
    CHECK(std::ranges::max(sound, {}, &Sample::right).right < 1e-6);
}

TEST_CASE("the music goes on through another device when its own is lost") {
    // SDL's disk driver plays into a file, and takes a failure to write for an unplugged device.
    const test::Sandbox sandbox;
    const std::filesystem::path device = sandbox / "device";
    const test::Variable driver("SDL_AUDIODRIVER", "disk"), file("SDL_DISKAUDIOFILE", device);
    REQUIRE(mkfifo(device.c_str(), 0600) == 0);
    const int listener = open(device.c_str(), O_RDONLY | O_NONBLOCK);
    const auto on_broken_pipe = std::signal(SIGPIPE, SIG_IGN);
    Speaker speaker;
    REQUIRE(speaker.open());
    speaker.play(Theme::title);
    std::filesystem::remove(device);
    close(listener);
    const auto is_sounding = [&] {
        return exists(device) && read_file(device, 1 << 30).find_first_not_of('\0') != std::string::npos;
    };
    CHECK(test::eventually(is_sounding, 30));
    std::signal(SIGPIPE, on_broken_pipe);
}

}  // namespace argand::app
