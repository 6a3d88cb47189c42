#pragma once

#include "argand/platform/files.hpp"
