#include "server/core/profanity.hpp"

#include <gtest/gtest.h>

namespace noughts::core {
namespace {

TEST(Profanity, IsSeenThroughSpacingDigitsStretchingAndLookAlikes) {
    for (const auto* name :
         {"Shit",     "F u c k",      "f.u.c.k.e.r",     "Fu ck",      "Sh1t",     "B1tch",     "5h1t",
          "A55",      "s-h-i-t",      "Shit99",          "xX_shit_Xx", "MrShit",   "bullshit",  "Dickhead",
          "Fuuuuck",  "Fuuck",        "Shiiiit",         "Füçk",       "ＦＵＣＫ", "\u0455hit", "Big Penis",
          "SHITHEAD", "motherfucker", "Scunthorpe cunt", "sh\ufe0fit"}) {
        EXPECT_TRUE(isProfane(name)) << name;
    }
}

TEST(Profanity, LetsOrdinaryNamesPass) {
    for (const auto* name :
         {"Scunthorpe", "Cassandra",   "Dickens",    "Hancock",  "Matsushita", "Yamashita",     "Harshit",
          "Ishita",     "Hitchcock",   "Peacock",    "Cockburn", "Essex",      "Sexton",        "Cummings",
          "Titus",      "Penistone",   "Ana Lee",    "Annalise", "Assisi",     "Josh Italiano", "Chris Hitchens",
          "Nigel",      "Niger",       "Shiite",     "Bob",      "Grape",      "Gabi Tchoukou", "Cun Tran",
          "Anna 455",   "Class 5",     "Nazim",      "Pakistan", "Ирина",      "さくら",        "مريم",
          "Therapist",  "Bass Player", "Who Really", "McCumber", "Fukuda",     "Assess"}) {
        EXPECT_FALSE(isProfane(name)) << name;
    }
}

}  // namespace
}  // namespace noughts::core
