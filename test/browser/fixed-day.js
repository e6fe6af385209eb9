// Imported into a host before it starts: its clock runs on from noon on one day, so that the deal is always the same.
const offset = new Date(2026, 11, 30, 12).getTime() - Date.now();

globalThis.Date = class extends Date {
  constructor(...given) {
    super(...(given.length > 0 ? given : [Date.now()]));
  }

  static now() {
    return super.now() + offset;
  }
};
