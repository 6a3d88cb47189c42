#pragma once

#include <string>

#include "app/cli/options.hpp"
#include "app/loader/loader.hpp"
#include "argand/world/setup.hpp"

namespace argand::app {

/// A bad value is an Error that names the option and the valid ones. What is not given is as in `defaults`,
/// but a given field brings its own default origin and player.
[[nodiscard]] Setup to_setup(const WorldOptions& options, Setup defaults = {});

/// The options that give this setup, quoted for a shell. Limits and threads are left out, as they change no result.
/// `field` is the one that needs no option.
[[nodiscard]] std::string to_options(const Setup& setup, cmplx field = field_size);

/// Quoted, if a shell needs that.
[[nodiscard]] std::string shell_word(const std::string& word);

/// Throws the Error for a parameter that is given but not declared by `last_frame`. It runs the pattern only as far
/// as it must, so call it before any output. After a whole run, `Params::require_known` does the same for nothing.
void require_known_params(const LoadedPattern& loaded, const Setup& setup, int last_frame);

}  // namespace argand::app
