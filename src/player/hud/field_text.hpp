#pragma once

#include <optional>
#include <string>

#include "argand/game/state.hpp"
#include "argand/render/canvas.hpp"

// What a stage writes on its field: cut-ins, a card's banner, captions and dialogue. It all follows from the state.
namespace argand::app {

struct FieldTextOptions {
    double lead = 0;                ///< As for Renderer::draw.
    bool reduced = false;           ///< Cut-ins are small and still.
    std::string keys{};             ///< Shown in the dialogue box.
    std::optional<int> bomb_age{};  ///< With it, a bomb's cut-in plays out even if the bomb is over sooner.
};

/// For Renderer::draw to put beneath the bullets, in this view of a field of this size.
[[nodiscard]] render::Canvas field_text(const GameState& game, const render::View& view, cmplx field,
                                        const FieldTextOptions& options = {});

// `area` is the field in the canvas's units, of which it has at least 480 by 400.

void draw_field_text(render::Canvas& canvas, render::Rect area, const GameState& game, const FieldTextOptions& options);

// Its parts.
void draw_cut_ins(render::Canvas& canvas, render::Rect area, const GameState& game, const FieldTextOptions& options);
void draw_dialogue(render::Canvas& canvas, render::Rect area, const DialogueState& dialogue,
                   const FieldTextOptions& options);

}  // namespace argand::app
