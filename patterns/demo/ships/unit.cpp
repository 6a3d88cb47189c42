// The stock ship, and Iota who flies it.
#include "ships.hpp"

namespace demo_ships {

Ship unit() {
    return {.name = "Unit",
            .who = {.name = "Iota",
                    .portrait = portrait("demo/iota/calm"),
                    .color = rgb(0x3c8cff),
                    .expressions = {{"glad", portrait("demo/iota/glad")},
                                    {"stern", portrait("demo/iota/stern")},
                                    {"startled", portrait("demo/iota/startled")}}},
            .description = "Good at everything. A spread of bolts, darts that home, and a bomb that clears the field."};
}

}  // namespace demo_ships
