// A worker's side of protocol.hpp.
#include "app/workbench/worker_main.hpp"

#include <cstdio>

#include "app/loader/game_choice.hpp"
#include "app/loader/loader.hpp"
#include "app/workbench/seeker.hpp"
#include "argand/asset_files/sheet_mask.hpp"
#include "argand/asset_files/source.hpp"
#include "argand/host/guard.hpp"
#include "argand/platform/channel.hpp"

namespace argand::app::workbench {
namespace {

// The guard's report needs it. It is no static object, which a pattern that calls `exit` would close too early.
Channel* to_workbench = nullptr;

void send_crash_report(std::string_view line) {
    to_workbench->send(crash_announcement);
    to_workbench->send(line);
}

void decode_ahead(const std::string& sheet) try {
    static_cast<void>(sheet_mask(sheet));
} catch (const Error&) {  // The pattern is told, if it still uses the sheet.
}

void apply_settings(const WorkerSettings& settings) {
    guard_patterns({settings.patience, settings.patience_name, send_crash_report});
    for (const std::string& sheet : settings.sheets) decode_ahead(sheet);
}

NamedFile to_named_file(const detail::FileName& name) { return {name.value, name.site.file, name.site.line}; }

std::optional<GameOutline> outline_of(const LoadedPattern& loaded) {
    const game::LoadedGame* const game = game_of(loaded);
    if (game == nullptr) return std::nullopt;
    const game::Campaign& campaign = game->campaign;
    GameOutline outline{
        campaign.title, campaign.field, {}, {}, to_named_file(campaign.font), to_named_file(campaign.translation)};
    if (loaded.game)
        for (const GameStage& stage : stages_of(*game)) outline.stages.push_back(stage.name);
    for (const game::Ship& ship : ships_of(*game)) outline.ships.push_back(ship.name);
    return outline;
}

LoadedPattern load_from(const CompileRequest& request) try {
    LoadedPattern loaded = load_pattern(request.pattern, request.takes_draft ? Build::draft : Build::optimised);
    to_workbench->send(encode(Loaded{{loaded.sources.begin(), loaded.sources.end()},
                                     loaded.warnings,
                                     image_of(loaded, request.pattern),
                                     outline_of(loaded),
                                     assets_asked_for(),
                                     loaded.is_draft}));
    return loaded;
} catch (const Error& failure) {
    std::fflush(stdout);
    to_workbench->send(encode(Failure{failure.what(), false, assets_asked_for()}));
    throw;
}

LoadedPattern load_from(const PatternImage& image) { return load_image(image); }

void serve_requests(const LoadedPattern& loaded) {
    Seeker seeker(loaded);
    while (const std::optional<std::string> request = to_workbench->receive(true)) {
        const std::string reply = encode(seeker.answer(decode_request(*request)));
        std::fflush(stdout);
        to_workbench->send(reply);
    }
}

void do_job() try {
    if (const std::optional<std::string> settings = to_workbench->receive(true))
        apply_settings(decode_settings(*settings));
    if (const std::optional<std::string> job = to_workbench->receive(true))
        serve_requests(std::visit([](const auto& source) { return load_from(source); }, decode_job(*job)));
} catch (const std::exception& failure) {
    std::fflush(stdout);
    send_crash_report(failure.what());
}

}  // namespace

int worker_main() {
    Channel channel(Pipe::take_standard_input());
    to_workbench = &channel;
    do_job();
    to_workbench = nullptr;
    return 0;
}

}  // namespace argand::app::workbench
