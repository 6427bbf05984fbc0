export const SETTINGS = {
  sound: "Sound",
  music: "Music",
  vibration: "Vibration",
  theme: "Theme",
  themes: { auto: "System", light: "Light", dark: "Dark" },
  sensitivity: "Swipe sensitivity",
  sensitivities: { low: "Low", normal: "Normal", high: "High" },
  pad: "On-screen pad",
  pads: { off: "Off", left: "Left hand", right: "Right hand" },
};

export const LOOKS = {
  snake: "Snake",
  food: "Food",
  garden: "Garden",
};
