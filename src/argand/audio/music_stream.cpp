#include "argand/audio/music_stream.hpp"

#include <utility>
#include <vector>

#include "argand/audio/file_reader.hpp"
#include "argand/audio/polling.hpp"
#include "argand/base/error.hpp"

namespace argand::audio {
namespace {

struct MusicFeeder {
    const detail::MusicFile& file;
    double time;  // Of the next sample, in seconds.
    SampleQueue& queue;
    NoticeList& notices;
    FilePoll poll{};
    std::unique_ptr<FileReader> reader{};
    std::vector<Sample> scratch = std::vector<Sample>(SampleQueue::capacity);

    void run(const std::stop_token& stop) {
        do {
            if (poll.is_due(file.path)) load();
            if (reader) feed();
        } while (rest(stop, poll_period) && !queue.closed());
    }

    // A save that cannot be played leaves the old music playing.
    void load() try {
        std::string bytes = read_audio(file.path);
        if (reader && reader->file() == bytes) return;
        auto fresh = std::make_unique<FileReader>(std::move(bytes));
        fresh->cue(loop_of(file, fresh->info()), time);
        reader = std::move(fresh);
    } catch (const Error& error) {
        notices.add(MusicAsset::kind, file.path, error.what());
    }

    // It is one push, so that the mixer cannot start on a first scrap and then run dry.
    void feed() {
        const bool was_sound = reader->damage().empty();
        const std::size_t count = reader->read(std::span(scratch).first(queue.room()));
        queue.push(std::span(scratch).first(count));
        time += static_cast<double>(count) / sample_rate;
        if (was_sound && !reader->damage().empty()) notices.add(MusicAsset::kind, file.path, reader->damage());
    }
};

}  // namespace

MusicStream::MusicStream(detail::MusicFile file, double from, std::shared_ptr<SampleQueue> queue, NoticeList& notices)
    : thread_([this, file = std::move(file), from, queue = std::move(queue), &notices](const std::stop_token& stop) {
          MusicFeeder{file, from, *queue, notices}.run(stop);
          finished_ = true;
      }) {}

}  // namespace argand::audio
