// The bundler gathers imported styles into main.css.
declare module "*.css";
