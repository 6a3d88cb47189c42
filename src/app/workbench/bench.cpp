#include "app/workbench/bench.hpp"

#include <poll.h>

#include <array>
#include <sstream>

#include "app/catalogue/catalogue.hpp"
#include "argand/base/error.hpp"

namespace argand::app::workbench {
namespace fs = std::filesystem;
namespace {

// The files at the start of lines such as "petals.hpp:3:7: error: ...".
std::vector<fs::path> files_named_in(const std::string& message) {
    std::vector<fs::path> files;
    std::istringstream lines(message);
    for (std::string line; std::getline(lines, line);)
        if (const fs::path file = line.substr(0, line.find(':')); stamp_of(file).exists()) files.push_back(file);
    return files;
}

}  // namespace

Bench::Bench(std::string pattern, Setup setup, int last)
    : take{std::move(setup), {}}, last_frame(last), pattern_(std::move(pattern)) {
    if (!find_shipped(pattern_)) sources_.push_back(pattern_);
    reload();
}

void Bench::reload() {
    watcher_.restart();
    for (const std::string& source : sources_) watcher_.add(source);
    loading_since_ = std::chrono::steady_clock::now();
    loading_.reset();
    loading_ = std::make_unique<Worker>(pattern_);
}

Bench::News Bench::update() {
    News news;
    if (watcher_.saw_save()) {
        is_opening_ = false;
        news.anything = true;
        reload();
    }
    if (loading_) follow_loading(news);
    if (running_) follow_running(news);
    return news;
}

void Bench::wait(std::chrono::milliseconds max) const {
    std::array<pollfd, 3> lines{{{loading_ ? loading_->pictures.descriptor() : -1, POLLIN, 0},
                                 {running_ ? running_->pictures.descriptor() : -1, POLLIN, 0},
                                 {running_ ? running_->surveys.descriptor() : -1, POLLIN, 0}}};
    poll(lines.data(), lines.size(), static_cast<int>(max.count()));
}

const std::vector<Param>& Bench::params() const {
    return survey_.params.size() > picture_.params.size() ? survey_.params : picture_.params;
}

const std::string& Bench::problem() const {
    return !load_problem_.empty() ? load_problem_ : !picture_problem_.empty() ? picture_problem_ : survey_.fault;
}

void Bench::follow_loading(News& news) {
    std::optional<Answer> answer = loading_->pictures.answer();
    if (!answer) return;
    news.anything = true;
    if (const auto* loaded = std::get_if<Loaded>(&*answer)) {
        sources_ = loaded->sources;
        warnings_ = loaded->warnings;
        for (const std::string& source : sources_) watcher_.add(source);
        if (running_) return loading_->pictures.ask(picture_question());
        return adopt(news);
    }
    const auto* failure = std::get_if<Failure>(&*answer);
    if (failure && !failure->is_bad_setup) return give_up(failure->message);
    adopt(news);
    take_picture(std::move(*answer), news);
}

void Bench::adopt(News& news) {
    if (running_) news.reloaded = loading_since_;
    running_ = std::move(loading_);
    load_problem_.clear();
    survey_.fault.clear();
}

// The cure may lie in a header that no good version has included, or that is yet to be written.
void Bench::give_up(const std::string& message) {
    load_problem_ = message;
    warnings_.clear();
    loading_.reset();
    for (const fs::path& file : files_named_in(message)) {
        watcher_.add(file);
        if (message.find("fatal error") != std::string::npos) watcher_.add(fs::absolute(file).parent_path());
    }
}

void Bench::follow_running(News& news) {
    if (std::optional<Answer> answer = running_->pictures.answer()) take_picture(std::move(*answer), news);
    if (!is_seeking()) has_asked_pick_ = pick.has_value();
    running_->pictures.ask(picture_question());
    if (std::optional<Answer> answer = running_->surveys.answer()) {
        take_survey(std::move(*answer));
        news.anything = true;
    }
    running_->surveys.ask(SurveyQuestion{take, last_frame, selected});
}

void Bench::take_picture(Answer answer, News& news) {
    news.anything = true;
    if (const auto* failure = std::get_if<Failure>(&answer)) {
        if (is_opening_ && failure->is_bad_setup) throw Error(failure->message);
        picture_problem_ = failure->message;
        news.failure = true;
        return pick.reset();
    }
    picture_ = std::get<Picture>(std::move(answer));
    picture_problem_.clear();
    news.picture = true;
    if (!has_asked_pick_) return;
    selected = picture_.selected ? std::optional(picture_.selected->chosen) : std::nullopt;
    pick.reset();
}

void Bench::take_survey(Answer answer) {
    const auto* failure = std::get_if<Failure>(&answer);
    if (is_opening_ && failure && failure->is_bad_setup) throw Error(failure->message);
    survey_ = failure ? Survey{.fault = failure->message} : std::get<Survey>(std::move(answer));
    if (std::exchange(is_opening_, false) && !survey_.unknown.empty()) throw Error(survey_.unknown);
}

}  // namespace argand::app::workbench
