#include "app/workbench/model.hpp"

#include <sstream>
#include <tuple>

#include "app/catalogue/catalogue.hpp"
#include "app/loader/game_folder.hpp"
#include "argand/asset_files/disk.hpp"
#include "argand/asset_files/source.hpp"
#include "argand/base/error.hpp"
#include "argand/host/warnings.hpp"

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

Model::Model(std::string pattern, Setup setup, int last, std::string worker_program)
    : run{std::move(setup), {}}, last_frame(last), pattern_(std::move(pattern)), workers_(std::move(worker_program)) {
    if (!find_shipped(pattern_)) sources_.push_back(pattern_);
    reload();
}

void Model::reload() {
    watcher_.restart();
    for (const std::string& source : sources_) watcher_.add(source);
    for (const std::string& asset : assets_) watcher_.add(find_on_disk(asset));
    watch_game_folder();
    loading_since_ = std::chrono::steady_clock::now();
    is_optimising_ = is_draft_ = false;
    loading_.reset();
    loading_ = std::make_unique<Runner>(workers_, CompileRequest{pattern_});
}

void Model::optimise() {
    is_draft_ = false;
    is_optimising_ = true;
    loading_ = std::make_unique<Runner>(workers_, CompileRequest{pattern_, false});
}

// A folder's own stamp changes when a file is added to it.
void Model::watch_game_folder() try {
    const std::optional<fs::path> game_file = game_file_of(pattern_);
    if (!game_file) return;
    const GameFolder game = scan_game_folder(*game_file);
    for (const Paths& paths : {game.sources, game.headers, game.folders})
        for (const fs::path& path : paths) watcher_.add(path);
} catch (const std::runtime_error&) {  // The worker meets it too, and tells.
}

void Model::watch_assets(const std::vector<std::string>& assets) {
    for (const std::string& asset : assets)
        if (assets_.insert(asset).second) watcher_.add(find_on_disk(asset));
}

void Model::choose_stage(const std::string& name) {
    run.stage = name;
    run.inputs.clear();
    run.setup.params.clear();
    selected.reset();
    frame = 0;
    fits_stage = true;
}

Model::Changes Model::update() {
    Changes changes;
    watch_assets(assets_asked_for());  // Only the window reads some.
    if (watcher_.saw_save()) {
        is_opening_ = false;
        changes.anything = true;
        reload();
    }
    if (loading_) poll_loading(changes);
    if (pictures_) poll_running(changes);
    if (is_draft_ && !loading_ && !is_summarizing()) optimise();
    if (!is_loading() && !is_summarizing()) workers_.refill();
    return changes;
}

void Model::wait(std::chrono::milliseconds timeout) const {
    std::vector<const Pipe*> pipes;
    for (const Runner* runner : {loading_.get(), pictures_.get(), summaries_.get()})
        if (runner && runner->is_waiting()) pipes.push_back(&runner->pipe());
    wait_for_any(pipes, timeout);
}

const std::vector<Param>& Model::params() const {
    return summary_.params.size() > picture_.params.size() ? summary_.params : picture_.params;
}

const std::string& Model::problem() const {
    return !load_problem_.empty() ? load_problem_ : !picture_problem_.empty() ? picture_problem_ : summary_.fault;
}

std::string Model::run_warnings() const {
    std::string lines;
    for (const std::string& warning : summary_.warnings)
        if (!is_loading() && !is_outdated() && !has_told(warnings_, warning)) lines += warning + '\n';
    return lines;
}

void Model::take_loaded(const Loaded& loaded) {
    sources_ = loaded.sources;
    warnings_ = loaded.warnings;
    is_draft_ = loaded.is_draft;
    for (const std::string& source : sources_) watcher_.add(source);
    watch_assets(loaded.assets);
    const cmplx old_field = game_ ? game_->field : field_size;
    game_ = loaded.game;
    if (!game_ || game_->field == old_field) return;
    Setup setup = setup_for_field(game_->field);
    std::tie(setup.seed, setup.difficulty, setup.params) =
        std::tie(run.setup.seed, run.setup.difficulty, run.setup.params);
    run.setup = std::move(setup);
}

void Model::poll_loading(Changes& changes) {
    std::optional<Reply> reply = loading_->reply();
    if (!reply) return;
    changes.anything = true;
    if (const auto* loaded = std::get_if<Loaded>(&*reply)) {
        take_loaded(*loaded);
        if (pictures_) return loading_->ask(picture_request());
        return adopt_version(changes);
    }
    const auto* failure = std::get_if<Failure>(&*reply);
    if (failure) watch_assets(failure->assets);
    if (failure && !failure->is_bad_setup) return reject_version(failure->message);
    adopt_version(changes);
    take_picture(std::move(*reply), changes);
}

void Model::adopt_version(Changes& changes) {
    changes.version = !is_optimising_;
    if (pictures_ && !is_optimising_) changes.reloaded = loading_since_;
    pictures_ = std::move(loading_);
    summaries_ = std::make_unique<Runner>(workers_, pictures_->image());
    load_problem_.clear();
    summary_.fault.clear();
    summary_.warnings.clear();
}

// The fix may lie in a header that no good version has included, or that is yet to be written.
void Model::reject_version(const std::string& message) {
    load_problem_ = message;
    is_draft_ = false;
    warnings_.clear();
    loading_.reset();
    for (const fs::path& file : files_named_in(message)) {
        watcher_.add(file);
        if (message.contains("fatal error")) watcher_.add(fs::absolute(file).parent_path());
    }
}

void Model::poll_running(Changes& changes) {
    if (std::optional<Reply> reply = pictures_->reply()) take_picture(std::move(*reply), changes);
    if (!is_seeking()) has_asked_pick_ = pick.has_value();
    pictures_->ask(picture_request());
    if (std::optional<Reply> reply = summaries_->reply()) {
        take_summary(std::move(*reply));
        changes.anything = true;
    }
    summaries_->ask(SummaryRequest{run, last_frame, selected, fits_stage});
}

void Model::take_picture(Reply reply, Changes& changes) {
    changes.anything = true;
    if (const auto* failure = std::get_if<Failure>(&reply)) {
        if (is_opening_ && failure->is_bad_setup) throw Error(failure->message);
        picture_problem_ = failure->message;
        watch_assets(failure->assets);
        changes.failure = true;
        return pick.reset();
    }
    picture_ = std::get<Picture>(std::move(reply));
    picture_problem_.clear();
    changes.picture = true;
    if (!has_asked_pick_) return;
    selected = picture_.selected ? std::optional(picture_.selected->object) : std::nullopt;
    pick.reset();
}

void Model::take_summary(Reply reply) {
    const auto* failure = std::get_if<Failure>(&reply);
    if (is_opening_ && failure && failure->is_bad_setup) throw Error(failure->message);
    summary_ = failure ? Summary{.fault = failure->message} : std::get<Summary>(std::move(reply));
    if (!failure) workers_.set_sheets(summary_.sheets);
    watch_assets(failure ? failure->assets : summary_.assets);
    if (summary_.stage_frames && std::exchange(fits_stage, false))
        last_frame = std::min(std::max(frame, *summary_.stage_frames), max_timeline_frames);
    if (std::exchange(is_opening_, false) && !summary_.unknown_params.empty()) throw Error(summary_.unknown_params);
}

}  // namespace argand::app::workbench
