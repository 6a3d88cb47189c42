#include "argand/bulletml/run.hpp"

#include "argand/assets/stock.hpp"
#include "argand/world/world_state.hpp"

namespace argand::bulletml {
namespace {

// A bullet that dies during a long wait is noticed within this many frames.
constexpr int max_frames_unvisited = 256;

// Neighbours in a file get colours that are far apart. A bullet that may stand still is round.
Look default_look(const BulletKind& kind, std::size_t index) {
    using namespace colors;
    constexpr Color palette[] = {cyan, magenta, gold, green, violet, red, sky, orange};
    return {kind.script ? bullets::ball : bullets::rice, palette[index % std::size(palette)]};
}

}  // namespace

Runner::Runner(Context ctx, std::shared_ptr<const Program> program, const Variables& variables, const Options& options)
    : ctx_(ctx),
      pool_(ctx.world().state().pool(PoolKind::bullets)),
      program_(std::move(program)),
      file_(ctx.world().state().shared.sites.keep(program_->file)),
      shot_{.move = move_linear(0), .group = options.group},
      interpreter_(*program_, *this, variables, options.budget) {
    for (const BulletKind& kind : program_->kinds) {
        const Look stock = default_look(kind, looks_.size());
        looks_.push_back(options.dress != nullptr ? options.dress(kind.label, stock) : stock);
    }
    for (const Address top : program_->tops) tops_.push_back({.next = top, .clock = ctx.frame()});
}

void Runner::advance() {
    if (std::exchange(frame_, ctx_.frame()) == ctx_.frame()) return;
    interpreter_.begin_frame(frame_);
    if (emitting()) emitter_turn();
    bullets_.visit<Visit>(frame_, batch_, [this](std::span<Visit> batch) { process(batch); });
}

void Runner::emitter_turn() {
    if (emitter_vanished_ || !ctx_.emitter().alive()) return stop_emitter();
    shooter_ = &emitter_;
    emitter_.pos = ctx_.pos() + emitter_offset_;
    emitter_.aim.reset();
    bool busy = false;
    for (Thread& thread : tops_) {
        busy = busy || !thread.ended || thread.clock > frame_ || thread.ramps.end() > frame_;
        thread.ramps.apply(emitter_.steering, frame_);
        if (thread.has_turn(frame_) && interpreter_.turn(thread, emitter_.steering).vanished) emitter_vanished_ = true;
    }
    emitter_offset_ += emitter_.steering.velocity();
    if (!busy) stop_emitter();
}

[[gnu::always_inline]] inline cmplx Runner::place_of(Shooter& shooter) const {
    if (!shooter.pos) shooter.pos = pool_.pos(shooter.slot) - shooter.steering.velocity();
    return *shooter.pos;
}

[[gnu::always_inline]] inline void Runner::prepare(Visit& visit) {
    ScriptedBullet& bullet = *visit.item;
    visit.due = pool_.find(bullet.body) ? frame_ : never;
    visit.has_turn = visit.due != never && bullet.thread.has_turn(frame_);
    if (!visit.has_turn) return;
    Shooter& shooter = visit.shooter;
    shooter.steering = bullet.thread.ramps.at(frame_);
    shooter.pos.reset();
    shooter.aim.reset();
    shooter.slot = bullet.body.hint;
    if (bullet.thread.aimed) likely_to_aim_.push_back(&shooter);
}

[[gnu::always_inline]] inline void Runner::bullet_turn(Visit& visit) {
    ScriptedBullet& bullet = *visit.item;
    if (!survives(visit.shooter.slot)) return;
    shooter_ = &visit.shooter;
    const Outcome outcome = interpreter_.turn(bullet.thread, visit.shooter.steering);
    if (outcome.steered) bullet.move_expires = frame_;
    if (outcome.vanished) Bullet(ctx_.world(), bullet.body).kill();
}

[[gnu::always_inline]] inline int Runner::next_due(ScriptedBullet& bullet) {
    if (!survives(bullet.body.hint)) return never;
    const Thread& thread = bullet.thread;
    const int next_turn = thread.ended ? never : std::max(thread.clock, frame_ + 1);
    if (bullet.move_expires <= frame_) steer(bullet, next_turn);
    const int due = std::min(bullet.move_expires, next_turn);
    if (due == never) return pool_.set_steered(bullet.body.hint, false), never;
    return std::min(due, frame_ + max_frames_unvisited);
}

// A straight step is the cheapest to give, if the bullet will be visited on the next frame anyway.
[[gnu::always_inline]] inline void Runner::steer(ScriptedBullet& bullet, int next_turn) {
    const Ramps& ramps = bullet.thread.ramps;
    const Slot slot = bullet.body.hint;
    const Site site = program_->site(bullet.line);
    const int next = frame_ + 1;
    const Steering steering = ramps.at(next);
    const bool steady = ramps.end() <= next;
    if (steady || next_turn == next || !ramps.fit_a_move(next)) {
        bullet.move_expires = steady ? never : next;
        return pool_.set_straight(slot, steering.velocity(), site);
    }
    bullet.move_expires = ramps.last_even_frame(next);
    pool_.set_move(slot, ramps.move(steering, pool_.pos(slot), next), site);
}

// Each stage is a chain of steps that wait for one another. A short loop for each lets the processor overlap bullets.
void Runner::process(std::span<Visit> batch) {
    deaths_before_batch_ = deaths();
    likely_to_aim_.clear();
    for (Visit& visit : batch) prepare(visit);
    if (!likely_to_aim_.empty()) precompute_aims();
    for (Visit& visit : batch)
        if (visit.has_turn) bullet_turn(visit);
    for (Visit& visit : batch)
        if (visit.due != never) visit.due = next_due(*visit.item);
}

void Runner::precompute_aims() {
    const cmplx player = ctx_.player().pos();
    for (Shooter* shooter : likely_to_aim_) place_of(*shooter);
    for (Shooter* shooter : likely_to_aim_) shooter->aim = bearing(*shooter->pos, player);
}

double Runner::aim() {
    if (!shooter_->aim) shooter_->aim = bearing(place_of(*shooter_), ctx_.player().pos());
    return *shooter_->aim;
}

void Runner::shoot(const ShotRequest& request) {
    shot_.type = looks_[request.kind].type;
    shot_.color = looks_[request.kind].color;
    shot_.pos = place_of(*shooter_);
    shot_.move.velocity = heading(request.direction) * request.speed;
    const Bullet body = ctx_.fire(shot_, {file_, request.site.line});
    const std::optional<Address> script = program_->kinds[request.kind].script;
    if (!script) return;
    body.set_steered(true);
    ScriptedBullet& bullet = bullets_.add(frame_ + 1);
    bullet.body = body.ref();
    bullet.move_expires = never;
    bullet.line = request.site.line;
    bullet.thread.restart(*script, frame_ + 1, request);
}

}  // namespace argand::bulletml
