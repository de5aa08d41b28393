mod game;
mod moves;
mod rules;
