#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "analysis/failure.hpp"
#include "app/program.hpp"
#include "argand/assets/instruments.hpp"
#include "argand/assets/stock.hpp"
#include "argand/audio/check.hpp"
#include "argand/audio/mixer.hpp"
#include "argand/audio/speaker.hpp"
#include "argand/platform/files.hpp"
#include "argand/testing.hpp"
#include "listening.hpp"

namespace argand::audio {
namespace {

using namespace synth;
using Notices = std::vector<std::string>;

void play(Mixer& mixer, SoundName name, double pan = 0) { mixer.play(name, *get_asset(name), pan); }

std::vector<Sample> listen(Mixer& mixer, double seconds) {
    std::vector<Sample> samples(static_cast<std::size_t>(seconds * sample_rate) / Mixer::block * Mixer::block);
    mixer.render(samples);
    return samples;
}

std::vector<double> pitches_of(const Arrangement& music, const Patch& patch) {
    std::vector<double> pitches;
    for (const Note& note : music.notes)
        if (note.patch == patch) pitches.push_back(note.pitch);
    return pitches;
}

}  // namespace

TEST_CASE("every tuned instrument sounds concert A at 440 Hz") {
    const Patch* patch = GENERATE(&piano, &bell, &flute, &reed, &brass, &strings, &harp, &bass);
    Mixer mixer;
    mixer.play(Arrangement{{{.patch = *patch, .pitch = 69}}, 10});
    const std::vector<Sample> sound = listen(mixer, 0.8);
    for (const double neighbour : {415.3, 466.2, 220.0}) CHECK(strength(sound, 440) > 3 * strength(sound, neighbour));
}

TEST_CASE("notation gives the pitches and times that a musician would read") {
    const Phrase phrase{"Am,C", "a4/4 - c#5/2 bb3/6 |"};
    const Arrangement music =
        arrange({120, {{.phrase = phrase, .groove = {.bass = "0...1...2...3..."}, .lead = flute}}});
    CHECK(music.seconds == 2);
    CHECK(pitches_of(music, flute) == std::vector<double>{69, 73, 58});
    CHECK(pitches_of(music, bass) == std::vector<double>{33, 36, 43, 48});
    CHECK(std::ranges::find(music.notes, 73, &Note::pitch)->start == 1);
}

TEST_CASE("a mistake in the notation names its section and its cause") {
    const auto [section, message] = GENERATE(table<Section, std::string>({
        {{{"C", "c4/15 |"}, {}, flute}, "bar 1 has 15 steps, not 16"},
        {{{"C", "h4"}, {}, flute}, R"("h4" is not a pitch, such as c#5)"},
        {{{"C", "c"}, {}, flute}, R"("c" is not a pitch, such as c#5)"},
        {{{"C", "c4/x"}, {}, flute}, R"("/x" is not a length, from /1 to /16)"},
        {{{"C", "c4/16 | c4 |"}, {}, flute}, "its melody has more bars than its chords"},
        {{{"C,"}}, R"("" is not a chord, such as C, C#m, Bb7, Cm7, Cmaj7 or Csus)"},
        {{{""}}, "its phrase has no chords"},
        {{.phrase = {"C F"}, .bars = 3}, "bars is 3; it must be from 1 to 2"},
        {{{"C"}, {.kick = "9---"}}, R"("9---" is not a line of a groove: 16 digits, dots or dashes)"},
        {{{"C", "c4"}, {}, Patch{.decay = 0}}, "decay is 0; it must be from 0.0001 to 600"},
    }));
    CHECK_THROWS_WITH(arrange({120, {{{"C"}}, section}}), "section 2: " + message);
}

TEST_CASE("an unknown name or a faulty asset gets one notice, and none once it is mended") {
    Speaker speaker;
    const auto notices_of = [&](auto name) {
        for (int frame = 0; frame < 3; ++frame) speaker.play(name);
        return speaker.take_notices();
    };
    CHECK(notices_of(SoundName("gnog")) ==
          Notices{R"(The sound "gnog" cannot be played: no add_asset gives that name.)"});
    CHECK(notices_of(SoundName("gnog")).empty());
    CHECK(notices_of(MusicName("gnog")).size() == 1);
    CHECK(notices_of(MusicName()).empty());
    CHECK(notices_of(add_asset("faulty", SoundAsset{{{.pitch = NAN}}})) ==
          Notices{R"(The sound "faulty" cannot be played: pitch is nan; it must be from 0 to 255.)"});
    CHECK(notices_of(add_asset("faulty", MusicAsset{.tempo = 0})) ==
          Notices{R"(The music "faulty" cannot be played: tempo is 0; it must be from 10 to 1000.)"});
    CHECK(notices_of(add_asset("faulty", *get_asset<SoundAsset>(Sound::shot))).empty());
    CHECK(notices_of(add_asset("faulty", *get_asset<MusicAsset>(Theme::tide))).empty());
}

TEST_CASE("every theme lasts over a minute, and plays at a moderate level") {
    const MusicName name =
        GENERATE(Theme::tide, Theme::lattice, Theme::nebula, Theme::duel, Theme::eclipse, Theme::ending);
    const Arrangement music = arrange(*get_asset(name));
    CHECK(music.seconds > 60);
    Mixer mixer;
    mixer.play(music);
    const std::vector<Sample> sound = listen(mixer, 3);
    CHECK(level(sound) > 0.03);
    CHECK(level(sound) < 0.3);
}

TEST_CASE("music loops, and rings out when it is replaced") {
    Mixer mixer;
    mixer.play(Arrangement{{{.patch = bass, .length = 0.2}}, 0.5});
    const double first = level(listen(mixer, 1));
    CHECK(level(listen(mixer, 1)) > 0.9 * first);
    mixer.play(Arrangement{});
    listen(mixer, 0.5);
    CHECK(level(listen(mixer, 0.5)) < 1e-5);
}

TEST_CASE("every effect is heard, and ends") {
    Mixer mixer;
    const std::string name = GENERATE(from_range(asset_names<SoundAsset>()));
    if (get_asset(SoundName(name.c_str()))->file) return;  // Another test named it.
    for (const Note& note : get_asset(SoundName(name.c_str()))->notes) CHECK_NOTHROW(check(note));
    play(mixer, SoundName(name.c_str()));
    CHECK(peak(listen(mixer, 1)) > 0.01);
    listen(mixer, 3.5);
    CHECK(peak(listen(mixer, 0.1)) < 0.001);
}

TEST_CASE("a thousand shots on one frame are as loud as one") {
    Mixer one, many;
    play(one, Sound::shot, 0);
    for (int shot = 0; shot < 1000; ++shot) play(many, Sound::shot, 0);
    CHECK(level(listen(many, 0.2)) == level(listen(one, 0.2)));
}

TEST_CASE("all effects at once do not clip, and volume 0 is silent") {
    const float volume = GENERATE(0.F, 1.F);
    Mixer mixer;
    mixer.set({volume, volume});
    mixer.play(arrange(*get_asset<MusicAsset>(Theme::duel)));
    for (const std::string& name : asset_names<SoundAsset>()) play(mixer, SoundName(name.c_str()));
    const double loudest = peak(listen(mixer, 1));
    CHECK(loudest <= volume + 1e-9);
    CHECK(loudest >= volume / 2);
}

TEST_CASE("an effect on the left is heard on the left") {
    Mixer mixer;
    play(mixer, Sound::thud, -1);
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
    speaker.play(Theme::tide);
    std::filesystem::remove(device);
    close(listener);
    const auto is_sounding = [&] {
        return exists(device) && read_file(device, 1 << 30).find_first_not_of('\0') != std::string::npos;
    };
    CHECK(test::eventually(is_sounding, 30));
    std::signal(SIGPIPE, on_broken_pipe);
}

}  // namespace argand::audio
