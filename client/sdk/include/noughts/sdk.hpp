// All of the SDK. Programs outside this repository include this header alone: the others may move.
#pragma once

#include "client/sdk/blocking_client.hpp"
#include "client/sdk/board.hpp"
#include "client/sdk/bot.hpp"
#include "client/sdk/client.hpp"
#include "client/sdk/codes.hpp"
#include "client/sdk/fetch.hpp"
#include "client/sdk/follow.hpp"
#include "client/sdk/variants.hpp"
