// Files in the mixer, and through the speaker's threads.

#include <algorithm>

#include "analysis/failure.hpp"
#include "argand/assets/audio_files.hpp"
#include "argand/audio/speaker.hpp"
#include "listening.hpp"
#include "recordings.hpp"

namespace argand::audio {
namespace {

std::vector<Sample> mixed(Mixer& mixer, std::size_t count) {
    std::vector<Sample> samples(count);
    mixer.render(samples);
    return samples;
}

std::shared_ptr<SampleQueue> queue_of(Sample sample) {
    auto queue = std::make_shared<SampleQueue>();
    queue->push(std::vector<Sample>(SampleQueue::capacity, sample));
    return queue;
}

// Its volume has slid up already.
struct WarmMixer : Mixer {
    WarmMixer() { mixed(*this, 4800); }
};

// SDL's disk driver plays into a file.
struct TapedSpeaker {
    test::Sandbox sandbox;
    test::Variable driver{"SDL_AUDIODRIVER", "disk"}, output{"SDL_DISKAUDIOFILE", sandbox / "tape"};
    Speaker speaker;

    TapedSpeaker() { REQUIRE(speaker.open()); }

    std::string save(const std::string& name, const std::string& bytes) const {
        sandbox.write(name, bytes);
        return (sandbox / name).string();
    }

    [[nodiscard]] bool sounds(double hertz) const { return strength(tape_end(sandbox.read("tape")), hertz) > 0.1; }
};

}  // namespace

TEST_CASE("a cross-fade is a sine and a cosine, and ends the old stream") {
    WarmMixer mixer;
    const std::shared_ptr<SampleQueue> old = queue_of({1, 0});
    mixer.play(Track(old, 1, 0, 0.2));
    CHECK(mixed(mixer, 32)[0].left == file_level);
    mixer.play(Track(queue_of({0, 1}), 0.5, 0.2, 1));
    const std::vector<Sample> sound = mixed(mixer, 12800);
    for (std::size_t i = 0; i < sound.size(); i += 400) {
        const double angle = std::numbers::pi / 2 * std::min(static_cast<double>(i + 1) / 9600, 1.0);
        CHECK(std::abs(sound[i].left - file_level * std::cos(angle)) < 1e-5);
        CHECK(std::abs(sound[i].right - 0.5 * file_level * std::sin(angle)) < 1e-5);
    }
    CHECK(old->closed());
}

TEST_CASE("synthesised music fades while a file fades in, and comes back as that fades out") {
    constexpr synth::Patch organ{.sustain = 1, .room = 0};
    const Arrangement drone{{{.patch = organ, .length = 9}}, 10};
    WarmMixer faded, plain;
    for (Mixer* mixer : {&faded, &plain}) mixer->play(drone), mixed(*mixer, 19200);
    faded.play(Track(queue_of({0, 0.5}), 1, 0.4, 0.1));
    const std::vector<Sample> sound = mixed(faded, 24000), whole = mixed(plain, 24000);
    CHECK(level(whole) > 0.05);
    for (std::size_t i = 0; i < sound.size(); i += 997) {
        const double angle = std::numbers::pi / 2 * std::min(static_cast<double>(i + 1) / 19200, 1.0);
        CHECK(std::abs(sound[i].left - whole[i].left * std::cos(angle)) < 1e-5);
    }
    faded.play(drone);
    CHECK(std::abs(mixed(faded, 2400).back().right - 0.5 * file_level * std::sqrt(0.5)) < 1e-5);
    mixed(faded, 14400);
    CHECK(strength(mixed(faded, 4800), 440) > 0.03);
}

TEST_CASE("a clip is heard whole, at its volume and on its side") {
    WarmMixer mixer;
    const SoundAsset sound{.file = detail::SoundFile{.volume = 0.5}};
    mixer.play(asset_key("clip"), sound, 0.5, std::make_shared<Clip>(100, Sample{1, 1}));
    const std::vector<Sample> heard = mixed(mixer, 128);
    CHECK((heard[99].left == file_level / 4 && heard[99].right == file_level / 2));
    CHECK(std::abs(heard[100].right) < 1e-9);
}

TEST_CASE("music and a sound are heard from files, and anew when they are saved") {
    TapedSpeaker tape;
    tape.speaker.play(music(tape.save("music.wav", wav(sine(400), 0.1))));
    CHECK(test::eventually([&] { return tape.sounds(400); }, 30));
    tape.save("music.wav", wav(sine(600), 0.2));
    CHECK(test::eventually([&] { return tape.sounds(600); }, 30));
    tape.speaker.cut_music();

    const SoundName beep = sound(tape.save("beep.wav", wav(sine(1000), 0.07)));
    CHECK(test::eventually([&] { return tape.speaker.play(beep), tape.sounds(1000); }, 30));
    tape.save("beep.wav", wav(sine(2000), 0.06));
    CHECK(test::eventually([&] { return tape.speaker.play(beep), tape.sounds(2000); }, 30));
    CHECK(tape.speaker.take_notices().empty());
}

TEST_CASE("damage in mid-stream is one notice, and the music goes on") {
    std::string ogg = encoded(wav(sine(400), 0.6), "ogg", {"-page_duration", "50000"});
    std::size_t page = 0;
    for (int skipped = 0; skipped < 5; ++skipped) page = ogg.find("OggS", page + 1);
    ogg.erase(page, ogg.find("OggS", page + 1) - page);

    TapedSpeaker tape;
    tape.speaker.play(music(tape.save("holed.ogg", ogg)));
    const auto has_played_twice = [&] { return tape.sandbox.read("tape").size() > 60000 * sizeof(Sample); };
    CHECK(test::eventually([&] { return has_played_twice() && tape.sounds(400); }, 30));
    const std::vector<std::string> notices = tape.speaker.take_notices();
    REQUIRE(notices.size() == 1);
    CHECK(notices[0].contains(R"(holed.ogg" is damaged at 0.2 seconds)"));
}

}  // namespace argand::audio
