#include "server/core/accounts/names/profanity.hpp"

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

TEST(Profanity, IsNotHiddenByWhatLetsNamesPass) {
    for (const auto* name :
         {"cunts",  "cuntface",   "smellycunt", "xxcuntxx", "Cunt O",      "cuntt",       "sonofabitch", "Bitches",
          "bitchy", "Bastards",   "dildoo",     "Vaginal",  "adolfhitler", "this nigger", "thisnigger",  "Bobs wanker",
          "fucko",  "f u c king", "Sh it",      "S ex",     "Faggots",     "Wetback"}) {
        EXPECT_TRUE(isProfane(name)) << name;
    }
}

TEST(Profanity, LetsNamesPassThatHoldABadWord) {
    for (const auto* name :
         {"Luca Dacunto", "DACUNTO",  "Di Cunto", "Cuntz",    "Dickson", "Dickinson", "Assunção", "Hitomi",
          "Kshitij",      "Dikshit",  "Nazir",    "Phuc",     "Phúc",    "Dildora",   "Babitch",  "Bitchkov",
          "Bastardi",     "Faggotti", "Savagina", "Wankerl",  "Fuks",    "Pornthip",  "Siriporn", "Shitanshu",
          "Takeshita",    "Analía",   "Anusha",   "Arsenio",  "Cumali",  "Fagundes",  "Nigar",    "Pissarro",
          "Sexsmith",     "Slutsky",  "Wankhede", "Lipshitz", "Uranus"}) {
        EXPECT_FALSE(isProfane(name)) << name;
    }
}

TEST(Profanity, LetsAShortNamePassBeforeAnInitialOrAnother) {
    for (const auto* name : {"Ana L", "Ana L.", "Anu S", "Wan K", "Chin K", "Naz I", "Shi Te", "Isaac Un Tran"}) {
        EXPECT_FALSE(isProfane(name)) << name;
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
