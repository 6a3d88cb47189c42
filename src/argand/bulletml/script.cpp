#include <filesystem>

#include "argand/asset_files/source.hpp"
#include "argand/bulletml/run.hpp"

namespace argand::bulletml {
namespace {

Variables variables_of(Context ctx, const Options& options) {
    const double rank = options.rank ? *options.rank : ctx.param("rank", ctx.by_difficulty(0.25, 0.5, 0.75, 1), 0, 1);
    const double rand = options.rand ? *options.rand : ctx.param("rand", -1.0, -1, 1);
    return {rank, rand, Rng(ctx.rng().bits())};
}

// This belongs to an unseen actor, so that the bullets keep to their scripts when the task that fired them has ended.
Task run_until_over(Context ctx, std::shared_ptr<Runner> run) {  // NOLINT(performance-unnecessary-value-param)
    for (; !run->over(); run->advance()) co_await frames(1);
    ctx.emitter().kill();
}

struct EmitterStop {
    Runner& run;
    ~EmitterStop() { run.stop_emitter(); }
};

Task run_script(Context ctx, std::shared_ptr<const Program> program, Options options) {
    const auto run = std::make_shared<Runner>(ctx, std::move(program), variables_of(ctx, options), options);
    const EmitterStop on_cancel{*run};
    run->advance();
    ctx.actor({.type = actors::unseen, .keep = true}).spawn(run_until_over, run);
    do {
        co_await frames(1);
        run->advance();
    } while (run->emitting());
}

}  // namespace

Task Script::operator()(Context ctx, Options options) const { return run_script(ctx, program_, options); }

const std::vector<std::string>& Script::warnings() const { return program_->warnings; }

Script load(std::string_view path) { return parse(read_asset(path, longest_file), path); }

Script load_beside(std::string_view path, Site site) {
    return load((std::filesystem::path(site.file).parent_path() / path).string());
}

Script parse(std::string_view bytes, std::string_view name) {
    return Script(std::make_shared<const Program>(compile(bytes, name)));
}

}  // namespace argand::bulletml
