// Decoding, loops, and what `music` and `sound` refuse.

#include "argand/assets/audio_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "argand/assets/registry.hpp"
#include "argand/assets/stock.hpp"
#include "argand/audio/file_reader.hpp"
#include "listening.hpp"
#include "recordings.hpp"

namespace argand::audio {
namespace {

std::vector<Sample> heard(const std::string& file, const detail::MusicFile& music, double seconds, double from = 0) {
    FileReader reader(file);
    reader.cue(loop_of(music, reader.info()), from);
    std::vector<Sample> sound(static_cast<std::size_t>(seconds * sample_rate));
    sound.resize(reader.read(sound));
    CHECK(reader.damage().empty());
    return sound;
}

// The greatest, leaving out the first samples, where a resampler or an encoder meets the signal's onset.
double deviation(std::span<const Sample> sound, const Signal& signal) {
    double worst = 0;
    for (std::size_t i = 2400; i < sound.size(); ++i)
        worst = std::max(worst, std::abs(sound[i].left - signal(static_cast<double>(i) / sample_rate)));
    return worst;
}

template <class Call>
std::string fault_of(Call call) {
    try {
        call();
    } catch (const Fault& fault) {
        return fault.what();
    }
    return "no fault";
}

}  // namespace

TEST_CASE("a sine in any WAV format is the same sine at the mixer's rate") {
    const WavFormat format =
        GENERATE(WavFormat{8000, 1, 8}, WavFormat{22050, 2, 16}, WavFormat{44100, 2, 24}, WavFormat{48000, 1, 32},
                 WavFormat{96000, 2, 32, true}, WavFormat{44110, 1, 64, true, chunk("LIST", "odd")});
    CAPTURE(format.rate);
    const std::string file = wav(sine(1000), 0.1, format);
    const std::vector<Sample> sound = heard(file, {}, 0.35);
    REQUIRE(sound.size() == 16800);
    CHECK(deviation(sound, sine(1000)) < (format.bits == 8 ? 0.01 : 0.0005));
    CHECK(sound[2412].right == (format.channels == 1 ? 1 : -1) * sound[2412].left);
    CHECK(heard(file, {.loop = false}, 1).size() == 4800);
}

TEST_CASE("a loop's seam is exact to the sample in every format") {
    // A slip of one sample would be an error of 0.07.
    const auto [ending, options] = GENERATE(table<std::string, test::Words>(
        {{"wav", {"-c:a", "pcm_s24le"}}, {"ogg", {"-q:a", "8"}}, {"mp3", {"-q:a", "0"}}}));
    CAPTURE(ending);
    const test::Words tags{"-metadata", "LOOPSTART=11111", "-metadata", "LOOPLENGTH=8820"};
    const std::string file = encoded(wav(sine(1000), 1, {44100, 2}), ending, options + tags);
    CHECK(FileReader(file).info().length == 44100);
    CHECK(deviation(heard(file, {}, 1.2), sine(1000)) < 0.02);

    std::mt19937 random(14);
    for (int trial = 0; trial < 5; ++trial) {
        const double start = 0.1 + static_cast<double>(random() % 20000) / 44100;
        const double end = start + 0.01 * static_cast<double>(6 + random() % 25);
        CHECK(deviation(heard(file, {.loop_start = start, .loop_end = end}, 1.2), sine(1000)) < 0.02);
    }
    if (ending != "wav") CHECK(loop_of({}, FileReader(file).info())->end == 11111 + 8820);
}

TEST_CASE("the intro is heard once, and music may start at any time") {
    const Signal ramp = [](double time) { return time; };
    const Signal looped = [](double time) { return time < 0.25 ? time : 0.25 + std::fmod(time - 0.25 + 1e-9, 0.125); };
    const std::string sampler = std::string(28, '\0') + low_bytes(1, 4) + std::string(12, '\0') + low_bytes(12000, 4) +
                                low_bytes(17999, 4) + std::string(8, '\0');
    const std::string file = wav(ramp, 0.5, {.bits = 24, .more_chunks = chunk("smpl", sampler)});
    CHECK(deviation(heard(file, {}, 1), looped) < 1e-6);
    CHECK(deviation(heard(file, {}, 0.3, 7.7), [&](double time) { return looped(time + 7.7); }) < 1e-6);
    const Signal whole = [](double time) { return std::fmod(time + 1e-9, 0.5); };
    CHECK(deviation(heard(file, {.loop_start = 0}, 1), whole) < 1e-6);
}

TEST_CASE("a WAV file may be compressed") {
    const std::string file =
        encoded(wav(sine(200), 0.5, {44100, 2}), "wav", {"-c:a", GENERATE("adpcm_ms", "pcm_mulaw")});
    CHECK(deviation(heard(file, {}, 0.3), sine(200)) < 0.03);
}

TEST_CASE("a sample that is not a number is silent") {
    CHECK(level(heard(wav([](double) { return NAN; }, 0.1, {44100, 1, 32, true}), {}, 0.1)) == 0);
}

TEST_CASE("a bad file is a fault that names the line, the file and the cause") {
    const test::Sandbox sandbox;
    const std::string source = (sandbox / "game.cpp").string(), good = wav(sine(440), 1, {8000});
    const auto refuses = [&](const std::string& bytes, const std::string& cause, const MusicOptions& options = {}) {
        static int files = 0;
        const std::string name = fmt::format("{}.ogg", ++files);
        sandbox.write(name, bytes);
        const std::string fault = fault_of([&] { return music(name, options, {source.c_str(), 7}); });
        CAPTURE(fault);
        CHECK(fault.contains(fmt::format("game.cpp:7: the music \"{}\" {}", name, cause)));
    };
    refuses("", "is empty");
    refuses("fLaC", "is not an Ogg Vorbis, WAV or MP3 file");
    refuses(good.substr(0, 144), "is cut short: it ends at byte 144, and should have 16000 bytes of samples");
    refuses(wav(sine(440), 0), "has no samples");
    refuses(wav(sine(440), 0.1, {8000, 6}), "has 6 channels");
    refuses(wav(sine(440), 0.1, {100}), "has a sample rate of 100 Hz");
    refuses(good, "lasts 1.000 seconds, so loop_start cannot be 2", {.loop_start = 2});
    refuses(good, "lasts 1.000 seconds, so loop_end cannot be 1.5", {.loop_end = 1.5});
    refuses(good, "cannot loop from 0.500 to 0.250 seconds", {.loop_start = 0.5, .loop_end = 0.25});

    std::string ogg = encoded(good, "ogg", {"-metadata", "LoopStart=9000"});
    const std::size_t page = ogg.rfind("OggS");
    refuses(ogg, "has 8000 samples, but a tag starts its loop at 9000");
    refuses(ogg.substr(0, ogg.size() - 1), fmt::format("is cut short in the Ogg page at byte {}", page));
    ogg.back() ^= 1;
    refuses(ogg, fmt::format("is damaged in the Ogg page at byte {}", page));
    const std::string mp3 = encoded(good, "mp3");
    refuses(mp3.substr(0, mp3.size() / 2), "is cut short or damaged");
    // At 8 kHz and 16 kbit/s a frame has 144 bytes.
    const std::string bare = encoded(good, "mp3", {"-b:a", "16k", "-write_xing", "0", "-id3v2_version", "0"});
    refuses(bare.substr(0, 432) + std::string(2000, 'x') + bare.substr(432), "is damaged at byte 432");
    refuses("\xff\xf1 AAC", "is not an Ogg Vorbis, WAV or MP3 file");
}

TEST_CASE("a file that is missing or past a limit is a fault until it is mended") {
    const test::Sandbox sandbox;
    const std::string source = (sandbox / "game.cpp").string();
    const auto fault = [&] { return fault_of([&] { return sound("a b\\hit.wav", {}, {source.c_str(), 3}); }); };
    CHECK(fault().contains(R"(game.cpp:3: the sound "a b\hit.wav" is not a file that can be read)"));
    sandbox.write("a b/hit.wav", wav(sine(440), 31, {4000, 1, 8}));
    CHECK(fault().contains("lasts 31.0 seconds, and the limit for a sound is 30"));
    std::filesystem::resize_file(sandbox / "a b/hit.wav", max_audio_bytes + 1);
    CHECK(fault().contains("the limit is 134217728"));
    sandbox.write("a b/hit.wav", wav(sine(440), 0.1));
    CHECK(fault() == "no fault");
    CHECK(fault_of([] { return music("a.ogg", {.fade_in = -1}); }).contains("fade_in must be from 0 to 60"));
}

TEST_CASE("the same file and options are the same asset, which may stand in for the game's own") {
    const test::Sandbox sandbox;
    const std::string file = (sandbox / "a.wav").string();
    sandbox.write("a.wav", wav(sine(440), 0.1));
    const std::shared_ptr<const MusicAsset> first = get_asset(music(file));
    CHECK(get_asset(music(file)) == first);
    CHECK(get_asset(music(file, {.volume = 0.5}))->file->volume == 0.5);
    CHECK(get_asset(music(file))->file->volume == 1);

    const SoundName kept = add_asset("kept", SoundName("game/graze"));
    CHECK(get_asset(add_asset("game/graze", sound(file)))->file->path == file);
    CHECK(get_asset(add_asset("game/graze", Sound::chime)) == get_asset<SoundAsset>(Sound::chime));
    add_asset("game/graze", kept);
    CHECK(fault_of([&] { return add_asset("game/grase", kept); }).contains(R"(did you mean "game/graze")"));
}

}  // namespace argand::audio
