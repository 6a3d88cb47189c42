// The arena's own drawing, with SDL's triangles.

#include "draw.hpp"

#include <SDL.h>

#include <string_view>

namespace arena {
namespace {

struct Canvas {
    cmplx corner;
    std::vector<SDL_Vertex> triangles{};

    void add(cmplx place, Color color, double alpha) {
        const std::complex<float> pixel(place - corner);
        triangles.push_back(
            {{pixel.real(), pixel.imag()}, {color.r, color.g, color.b, static_cast<Uint8>(255 * alpha)}, {}});
    }
    // A fan about `centre`, whose opacity runs from `inner` there to `outer` at the outline.
    void fill(cmplx centre, const auto& outline, Color color, double inner = 1, double outer = 1) {
        cmplx last;
        for (cmplx point : outline) last = point;
        for (cmplx point : outline) {
            add(centre, color, inner), add(centre + last, color, outer), add(centre + point, color, outer);
            last = point;
        }
    }
    void disc(cmplx centre, double radius, Color color) { fill(centre, ring(20, radius), color); }
    void glow(cmplx centre, double radius, Color color) { fill(centre, ring(20, radius), color, 0.6, 0); }
    void box(cmplx centre, cmplx half, cmplx facing, Color color, double alpha = 1) {
        const std::array corners{half * facing, -conj(half) * facing, -half * facing, conj(half) * facing};
        fill(centre, corners, color, alpha, alpha);
    }
    void line(cmplx from, cmplx to, double half_width, Color color, double alpha = 1) {
        box((from + to) / 2, {distance(from, to) / 2, half_width}, direction(from, to), color, alpha);
    }
};

void draw_floor(Canvas& canvas) {
    for (cmplx top : line(31, 0, field.real())) canvas.line(top, top + I * field.imag(), 0.5, colors::blue, 0.25);
    for (cmplx left : line(21, 0, I * field.imag())) canvas.line(left, left + field.real(), 0.5, colors::blue, 0.25);
}

void draw_bodies(Canvas& canvas, const Pool& pool) {
    pool.for_each([&](const Record& body, cmplx pos, cmplx /*vel*/) {
        if (!within_field(screen, pos - canvas.corner, 100)) return;
        const std::string_view name = pool.type(body).type.name();
        const Hitbox shape = pool.hitbox(body);
        const Color color = body.look.color;
        if (name == "stone") {
            canvas.box(pos, shape.half_size, pool.facing(body), color);
            canvas.box(pos, shape.half_size - cmplx(2, 2), pool.facing(body), rgb(0x2c3450));
        } else if (name == "arrow") {
            canvas.box(pos, {10, 1.5}, pool.facing(body), color);
        } else if (name == "spark" || name == "turret") {
            canvas.glow(pos, 3 * shape.radius, color);
            canvas.disc(pos, shape.radius + 1.5, color);
            canvas.disc(pos, 0.7 * shape.radius, name == "spark" ? colors::white : rgb(0x301030));
        }
    });
}

void draw_laser(Canvas& canvas, const LaserState& laser) {
    for (std::size_t i = 1; i < laser.nodes.size(); ++i) {
        const LaserNode &from = laser.nodes[i - 1], &to = laser.nodes[i];
        if (to.after_break) continue;
        canvas.line(from.pos, to.pos, to.half_width, laser.color, 0.7 * laser.opacity);
        canvas.line(from.pos, to.pos, to.half_width / 3, colors::white, laser.opacity);
    }
    const LaserNode& tip = laser.nodes.back();
    canvas.glow(tip.pos, 3 * tip.half_width, laser.color);
    canvas.disc(tip.pos, 0.75 * tip.half_width, colors::white);
}

void draw_hero(Canvas& canvas, const Game& game, cmplx aim) {
    const cmplx pos = game.world().player().pos;
    const double blast = game.frames_since_blast() / 30.0;
    if (blast < 1) canvas.fill(pos, ring(48, blast_radius), colors::sky, 0, 0.5 * (1 - blast));
    if (game.shielded()) canvas.fill(pos, ring(24, 26), colors::sky, 0, 0.5);
    canvas.fill(pos, std::array{18 * aim, cmplx(-10, 11) * aim, -5 * aim, cmplx(-10, -11) * aim}, colors::sky);
    canvas.disc(pos, game.world().setup().player_spec.hit_radius, colors::white);
}

void draw_gauges(Canvas& canvas, const Game& game) {
    for (const Target& turret : game.turrets()) {
        const cmplx left = turret.pos() + cmplx(-24, -38);
        canvas.line(left, left + 48 * (1 - static_cast<double>(turret.damage()) / turret_health), 2, colors::lime);
    }
    const cmplx first = canvas.corner + cmplx(24, 24);
    for (int life = 0; life < game.lives(); ++life) canvas.disc(first + 22 * life, 8, colors::pink);
    const double charge = std::min(1.0 * game.frames_since_blast() / blast_period, 1.0);
    canvas.line(first + cmplx(-8, 20), first + cmplx(60 * charge - 8, 20), 2, colors::sky);
}

}  // namespace

void draw(SDL_Renderer* renderer, const Game& game, cmplx aim) {
    const World& world = game.world();
    Canvas canvas{camera(game)};
    draw_floor(canvas);
    for (const LaserState& laser : world.lasers().all()) draw_laser(canvas, laser);
    draw_bodies(canvas, world.actors());
    draw_bodies(canvas, world.shots());
    draw_hero(canvas, game, aim);
    draw_bodies(canvas, world.bullets());
    draw_gauges(canvas, game);

    SDL_SetRenderDrawColor(renderer, 10, 12, 26, 255);
    SDL_RenderClear(renderer);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    SDL_RenderGeometry(renderer, nullptr, canvas.triangles.data(), static_cast<int>(canvas.triangles.size()), nullptr,
                       0);
    SDL_RenderPresent(renderer);
}

}  // namespace arena
