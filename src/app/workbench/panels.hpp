#pragma once

#include "app/workbench/model.hpp"
#include "app/workbench/transport.hpp"
#include "argand/render/view.hpp"

// Each panel shows its part of the model in the current ImGui window, and changes it as the user asks.
namespace argand::app::workbench {

/// The transport's buttons, and the plot of the bullet count to scrub on.
void show_timeline(Model& model, Transport& transport);

/// Parameters, seed, difficulty, overlays and the selected bullet.
void show_sidebar(Model& model, Transport& transport);

/// What went wrong, across the top of `area`, in a window of its own.
void show_problem(const std::string& problem, bool is_outdated, render::Rect area);

}  // namespace argand::app::workbench
