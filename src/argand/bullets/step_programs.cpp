#include "argand/bullets/step_programs.hpp"

#include <algorithm>

namespace argand {
namespace {

using Op = Step::Op;

bool is_tween(const Step& step) { return step.op == Op::fade || step.op == Op::grow; }

bool same(const StepProgram::Line& line, const Step& step) {
    const Step& own = line.step;
    return own.op == step.op && own.count == step.count && own.value == step.value && own.color == step.color &&
           own.waits == step.waits && (step.type == nullptr || *own.type == *step.type);
}

void check(const Step& step, Site site) {
    if (step.op == Op::loop && step.count < 1) refuse(site, "a loop step's times", "at least 1", step.count);
    if (step.count < 0) refuse(site, "a step's duration", "0 or more", step.count);
    if (!is_finite(step.value)) refuse(site, "a step's value", "finite", step.value.real() + step.value.imag());
    if (step.op == Op::speed && step.value.real() < 0) refuse(site, "a step's speed", "0 or more", step.value.real());
    if (step.op == Op::fade) check_alpha(step.value.real(), site);
    if (step.op == Op::grow && !(step.value.real() >= 1e-30))
        refuse(site, "a step's scale", "more than 0", step.value.real());
    if (!step.waits && !is_tween(step))
        throw Fault(
            site, "then::meanwhile takes only then::fade or then::grow; put one of those in it, before the other step");
    if (step.op == Op::head && step.value == 0) refuse(site, "the length of a step's direction", "more than 0", 0);
}

cmplx rotation_of(const Step& step) {
    if (step.op == Op::head) return cnormalize(step.value);
    const bool turns = step.op == Op::turn || step.op == Op::aim || step.op == Op::curve;
    return turns ? cdir(step.value.real() / std::max(step.count, 1)) : 1;
}

// Tells each line of those that may follow it.
void look_ahead(std::vector<StepProgram::Line>& lines) {
    const auto take_in = [](StepProgram::Line& line, const StepProgram::Line& later) {
        line.steers = line.steers || later.steers;
        line.sprite_reach = std::max(line.sprite_reach, later.sprite_reach);
        line.scale = std::max(line.scale, later.scale);
    };
    // Twice, so that a loop sees the lines that it goes back to.
    for (int pass = 0; pass < 2; ++pass) {
        for (std::size_t i = lines.size(); i-- > 0;) {
            if (i + 1 < lines.size()) take_in(lines[i], lines[i + 1]);
            if (lines[i].step.op == Op::loop) take_in(lines[i], lines[lines[i].again]);
        }
    }
}

void compile(std::vector<StepProgram::Line>& lines, const Steps& steps, TypeTable& types, Site site) {
    std::uint8_t section = 0;
    bool takes_time = false;
    for (Step step : steps) {
        check(step, site);
        const TypeEntry* const type = step.type != nullptr ? &types.find(*step.type, site) : nullptr;
        if (type != nullptr) step.type = &type->type;
        lines.push_back({step, rotation_of(step), type != nullptr ? type->sprite_reach * type->type->scale : 0,
                         step.op == Op::grow ? step.value.real() : 0, section, step.count > 0 && step.waits,
                         step.op >= Op::speed && step.op <= Op::fall});
        if (step.op == Op::loop && !takes_time) throw Fault(site, "the steps that a loop repeats must take some time");
        takes_time = step.op != Op::loop && (takes_time || (step.count > 0 && step.waits));
        if (step.op == Op::loop) section = static_cast<std::uint8_t>(lines.size());
    }
    if (is_tween(lines.back().step)) lines.back().waits = false;
    look_ahead(lines);
}

}  // namespace

StepPrograms::Index StepPrograms::acquire(const Steps& steps, TypeTable& types, Site site) {
    for (std::size_t back = 1; back <= std::min(made_, recent_.size()); ++back) {
        const Index index = recent_[(made_ - back) % recent_.size()];
        StepProgram& program = programs_[index];
        if (program.users > 0 && std::ranges::equal(program.lines, steps, same)) return ++program.users, index;
    }
    const Index index = programs_.acquire();
    programs_[index].lines.clear();
    compile(programs_[index].lines, steps, types, site);
    programs_[index].users = 1;
    return recent_[made_++ % recent_.size()] = index;
}

}  // namespace argand
