// The only user of nlohmann/json, which is slow to compile.
#include <nlohmann/json.hpp>

#include "app/check/report.hpp"

namespace argand::app {
namespace {

using Json = nlohmann::ordered_json;

Json findings_of(const Report& report) {
    Json list = Json::array();
    for (const Finding& finding : report.findings)
        list.push_back({{"kind", name_of(finding.kind)},
                        {"file", finding.file},
                        {"line", finding.line == 0 ? Json() : Json(finding.line)},
                        {"message", finding.message}});
    return list;
}

Json run_of(const Report& report) {
    const Dodge& dodge = report.dodge;
    const bool threatened = std::isfinite(dodge.clearance.distance);
    Json run{{"verdict", name_of(dodge.verdict)},
             {"pattern", report.pattern->loaded.name},
             {"seed", report.scenario.setup.seed},
             {"difficulty", name_of(report.scenario.setup.difficulty)},
             {"frames", report.scenario.frames},
             {"survived", dodge.survived},
             {"fatal_frame", dodge.verdict == Verdict::impossible ? Json(dodge.fatal_frame) : Json()},
             {"clearance", threatened ? Json(dodge.clearance.distance) : Json()},
             {"tightest_frame", threatened ? Json(dodge.clearance.frame) : Json()},
             {"reacts", dodge.reacts},
             {"demonstration", report.pattern->demonstration},
             {"work", dodge.work},
             {"findings", findings_of(report)}};
    if (report.stage) run["stage"] = *report.stage;
    if (report.ship) run["ship"] = ship_name_of(report);
    if (!report.part.empty()) run["part"] = report.part;
    if (const ParamValues& params = report.scenario.setup.params; report.stage) run["set"] = params;
    return run;
}

}  // namespace

std::string as_json(std::span<const Report> reports) {
    Json runs = Json::array();
    for (const Report& report : reports) runs.push_back(run_of(report));
    const Json all{{"verdict", name_of(worst_of(reports))}, {"version", 1}, {"runs", std::move(runs)}};
    return all.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace argand::app
